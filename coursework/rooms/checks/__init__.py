"""The checks on a student's Room class, in Python or Java."""
