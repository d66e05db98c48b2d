"""Board and command files as people really save them, with their limits and error messages."""
