"""A tiny program that cleans up after Coursework, however that ends: even SIGKILL closes a pipe.

It reads "+PID" when a child starts and "-PID" when it has been stopped. At the end of its input
it kills the children that are left, and removes the scratch folder named by its argument.
"""

import os
import shutil
import signal
import sys
import time
from contextlib import suppress


def main() -> None:
    children: set[int] = set()
    for line in sys.stdin:
        (children.add if line.startswith("+") else children.discard)(int(line[1:]))
    if sys.platform != "win32":  # where the system has killed them already
        for child in children:
            with suppress(OSError):
                os.killpg(child, signal.SIGKILL)
    for _ in range(20):  # a dying child may hold its files for a moment
        shutil.rmtree(sys.argv[1], ignore_errors=True)
        if not os.path.exists(sys.argv[1]):
            return
        time.sleep(0.1)


if __name__ == "__main__":
    main()
