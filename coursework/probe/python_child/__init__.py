"""The child process that holds someone's Python. `server.py` is where it starts."""

import ast

# The statements of a file that only give names to things, and so do not make it a program.
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign)
