"""The widgets that windows are built from."""
