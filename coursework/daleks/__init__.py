"""Magnet Chase: lure the magnets into each other, level after level."""
