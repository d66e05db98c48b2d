"""A tiny program that cleans up after Coursework, however that ends: even SIGKILL closes a pipe.

Each line of its input is "+" or "-", and then the JSON of a child's process id or a folder's path,
as that comes or goes. At the end of its input it kills and removes those that are left.
"""

import json
import os
import shutil
import signal
import sys
import time
from contextlib import suppress


def main() -> None:
    left: set[int | str] = set()
    for line in sys.stdin:
        (left.add if line.startswith("+") else left.discard)(json.loads(line[1:]))
    for child in left:
        if isinstance(child, int) and sys.platform != "win32":  # which has killed them already
            with suppress(OSError):
                os.killpg(child, signal.SIGKILL)
    folders = [folder for folder in left if isinstance(folder, str)]
    for _ in range(20):  # a dying child may hold its files for a moment
        for folder in folders:
            shutil.rmtree(folder, ignore_errors=True)
        if not any(map(os.path.exists, folders)):
            return
        time.sleep(0.1)


if __name__ == "__main__":
    main()
