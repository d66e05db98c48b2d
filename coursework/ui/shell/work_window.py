"""A window in which work is done. Its parts are handed its `shell`, and never the window."""

from __future__ import annotations

import sys
from pathlib import Path

from coursework.core.errors import InputError
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.services import Shell
from coursework.ui.shell.window import Window


class WorkWindow(Window):
    """Its `show` must display `shell.notice`, which is where errors go."""

    HELP = "help.txt"  # a file beside the window's module

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.shell = Shell(self)

    def before_action(self) -> None:
        self.shell.notice = None

    def show(self) -> None:
        super().show()
        self.shell.work_may_have_changed()

    def show_error(self, error: InputError) -> None:
        self.shell.tell(str(error), "error")

    def show_title(self, subject: str) -> None:
        title = f"{subject} – {self.NAME}"
        if title != self.title():
            self.title(title)

    def is_busy(self) -> bool:
        return self.shell.has_job

    def may_close(self) -> bool:
        self.shell.cancel_job()
        return True

    def leave(self) -> None:
        self.shell.discard_recovery_copies()
        super().leave()

    def help_text(self) -> str:
        source = Path(sys.modules[type(self).__module__].__file__ or "")
        return source.with_name(self.HELP).read_text(encoding="utf-8")
