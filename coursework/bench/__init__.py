"""The bench: make calls on someone's class, and watch its objects change."""
