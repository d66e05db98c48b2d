"""Start Coursework: run `python launcher.py`, or add `--help` to see the commands."""

import sys

OLDEST_PYTHON = (3, 10)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        advice = (
            "Coursework needs Python 3.10 or newer, and this is Python %d.%d.\n"
            "Install a newer one from python.org, then run this again.\n" % sys.version_info[:2]
        )
        if sys.platform == "win32" and sys.version_info[0] == 3:
            from coursework.core.alert import alert

            alert(advice)
        if sys.stderr is not None:
            sys.stderr.write(advice)
        sys.exit(2)

    from coursework.cli import main

    sys.exit(main())
