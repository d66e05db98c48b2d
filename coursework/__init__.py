"""Three first-year programming assignments, ready to show, step through and play."""

__version__ = "1.1.0"
