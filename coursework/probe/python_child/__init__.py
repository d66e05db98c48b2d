"""The child that holds someone's Python. Nothing here is imported by Coursework's own process."""
