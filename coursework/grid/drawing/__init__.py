"""How the Board gets onto the screen. A game needs none of this."""
