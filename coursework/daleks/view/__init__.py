"""The Magnet Chase window."""
