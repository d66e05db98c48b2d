"""The robot simulator: a queue of commands drives a robot around a board of obstacles."""
