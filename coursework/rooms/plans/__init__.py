"""Buildings as values: their plans, the edits to them, and their files."""
