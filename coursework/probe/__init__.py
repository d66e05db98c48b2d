"""Runs someone's Python or Java in a child process, and reports what it sees.

This is not a sandbox. The limits stop accidents, but the code runs with the user's own rights.
"""
