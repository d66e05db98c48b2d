"""What the game keeps in files."""
