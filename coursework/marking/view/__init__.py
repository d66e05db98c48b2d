"""The Assignment menu, and the windows that test one submission and mark a class."""
