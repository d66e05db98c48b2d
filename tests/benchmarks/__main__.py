"""`python -m tests.benchmarks [SECTION...]` prints each figure beside what it is compared with."""

import importlib
import os
import platform
import sys
import tempfile

from tests.gui import why_no_windows

SECTIONS = (
    "startup",
    "board",
    "windows",
    "commands",
    "growth",
    "bench",
    "marking",
    "marking_windows",
    "play",
    "soak",
)


def main(names):
    if unknown := set(names) - set(SECTIONS):
        sys.exit(f"There is no section {unknown.pop()}. Choose from {', '.join(SECTIONS)}.")
    if why_no_windows():
        sys.exit(2)
    import tkinter

    # Users have neither of these, and each would distort the figures.
    os.environ.pop("PYTHONUNBUFFERED", None)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"Python {platform.python_version()}, Tk {tkinter.TkVersion}, {os.cpu_count()} cores")
    start = os.getcwd()
    sections = [importlib.import_module(f"tests.benchmarks.{name}") for name in names]
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HOME=folder, APPDATA=folder, XDG_CONFIG_HOME=folder)
        os.chdir(folder)
        for section in sections:
            print(f"\n### {section.__doc__.splitlines()[0].rstrip('.')}\n")
            print("| What | Measured | Compared with | Ratio | Target |\n|---|---|---|---|---|")
            for row in section.rows():
                print(row, flush=True)
        os.chdir(start)


main(sys.argv[1:] or SECTIONS)
