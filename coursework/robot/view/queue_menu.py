"""Run > Run from: choosing the queue that the robot takes its commands from."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from coursework.core.jobs import Job, in_background
from coursework.core.text import short_name
from coursework.robot.editing.session import Session
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.shell.services import Shell

if TYPE_CHECKING:
    from coursework.bench.codes import Code


class QueueMenu:
    def __init__(self, session: Session, shell: Shell, change: Callable[[Job[None]], object]):
        self._session, self._shell, self._change = session, shell, change
        self._code: Code | None = None  # the last one that ran

    @property
    def code(self) -> Code | None:
        """The queue in use, unless it is our own. An edit goes back to ours."""
        return self._code if self._session.playback.dequeued else None

    def items(self) -> list[Item]:
        from coursework.robot.bench.codes import CODES

        def choice(label: str, code: Code | None) -> UserAction:
            return UserAction(label, partial(self.use, code), checked=lambda: self.code == code)

        def use_path(path: Path | None) -> None:
            if path is not None:
                self.use(model._replace(label=short_name(path.name), path=path))

        model, *others = CODES
        folder = partial(self._shell.choose_folder, "Choose the folder with the queue in it")
        file = partial(self._shell.choose_file_to_open, "Choose the queue", ".py", ".java", ".zip")
        return [
            choice("The model queue", None),
            *(choice(code.label.capitalize(), code) for code in others),
            SEPARATOR,
            UserAction("A student's folder…", lambda: use_path(folder())),
            UserAction("A student's file or zip…", lambda: use_path(file())),
        ]

    def use(self, code: Code | None) -> None:
        self._change(self._run_from(code))

    def _run_from(self, code: Code | None) -> Job[None]:
        from coursework.robot.editing.other_queue import dequeued_from

        dequeued, commands = None, self._session.script.commands
        if code is not None:
            dequeued = yield from in_background(partial(dequeued_from, code, commands))
        yield from self._session.run_from(dequeued)
        self._code = code
