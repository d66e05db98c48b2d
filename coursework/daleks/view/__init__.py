"""The Daleks window."""
