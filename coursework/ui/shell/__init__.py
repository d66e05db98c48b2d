"""The frame of every window: its actions, keys, menus, questions and files."""
