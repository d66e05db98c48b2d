"""The Robot Simulator window."""
