"""The robot simulator: a queue of commands drives a robot around a board of obstacles.

The assignment is in five files. Read them in this order: queue, world, commands, simulation,
console. The folders hold what the rest of the product adds around them.
"""
