"""Moved to `robot.checks`."""
