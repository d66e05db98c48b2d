"""The checks of a student's own chase game, and what they are worth."""
