"""Three first-year programming assignments, ready to show, step through and play."""

__version__ = "2.0.0"
