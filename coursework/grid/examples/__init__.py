"""Two programs that use nothing but the Board's public methods."""
