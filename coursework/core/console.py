"""What the console commands agree on: results go to standard output, notes to standard error."""

import sys

# Exit statuses.
SUCCESS = 0
NEGATIVE_ANSWER = 1
BAD_INPUT = 2


def note(text: str) -> None:
    """Tell the user something that is not part of the result."""
    if sys.stderr is not None:  # it is None under pythonw
        print(text, file=sys.stderr)


def show_progress(text: str) -> None:
    """Rewrite the terminal's last line, or clear it with "". Files and pipes are spared."""
    if sys.stderr is not None and sys.stderr.isatty():
        print(f"\r{text:<70}\r", end="", file=sys.stderr, flush=True)
