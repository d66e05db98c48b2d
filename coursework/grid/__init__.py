"""A general game board, and the shapes that its pictures are made of. It knows no game."""
