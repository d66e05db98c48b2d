"""The Room Explorer window."""
