"""The bench's window."""
