"""What the console commands agree on: results go to standard output, notes to standard error."""

import errno
import os
import sys
from contextlib import suppress

# Exit statuses.
SUCCESS = 0
NEGATIVE_ANSWER = 1
BAD_INPUT = 2


def print_result(text: str) -> None:
    """Print a line of a result that decides the exit status, and go on even if nobody reads it."""
    try:
        print(text, flush=True)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        discard_output()


def is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def discard_output() -> None:
    """What is still buffered has nowhere to go, and Python would complain of it at exit."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


def note(text: str) -> None:
    """Tell the user something that is not part of the result."""
    with suppress(OSError):  # nobody is reading, which must not stop the work
        if sys.stderr is not None:  # it is None under pythonw
            print(text, file=sys.stderr)


def show_progress(text: str) -> None:
    """Rewrite the terminal's last line, or clear it with "". Files and pipes are spared."""
    if sys.stderr is not None and sys.stderr.isatty():
        print(f"\r{text:<70}\r", end="", file=sys.stderr, flush=True)
