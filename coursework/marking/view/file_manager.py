"""Showing a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread

from coursework.core.errors import InputError


def open_folder(folder: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(folder.resolve())
        else:
            command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.resolve())]
            Thread(target=subprocess.Popen(command).wait, daemon=True).start()
    except OSError:
        raise InputError("There is no file manager to show this folder.", folder) from None
