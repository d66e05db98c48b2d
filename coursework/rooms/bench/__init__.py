"""What the bench needs to know about Rooms: their code, and their demos."""
