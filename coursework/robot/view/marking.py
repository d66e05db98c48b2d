"""The instructor's tools: comparing a student's output with the run, and making test cases."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from coursework.core.jobs import in_background
from coursework.core.text import count_of
from coursework.robot.moment import Comparison
from coursework.ui.shell import dialogs
from coursework.ui.shell.actions import UserAction

if TYPE_CHECKING:
    from coursework.robot.checks.marks import Mark
    from coursework.robot.view.window import RobotWindow


def marking_actions(window: RobotWindow) -> list[UserAction]:
    return [
        UserAction("Compare with output…", partial(compare, window)),
        UserAction("Make test cases…", partial(make_cases, window)),
    ]


def compare(window: RobotWindow) -> None:
    from coursework.robot.checks.checker import check_file

    path = dialogs.choose_file_to_open(window, "Open a student's output", ".txt")
    if path is not None:
        window.player.pause()
        job = in_background(partial(check_file, window.work.moment.run, path))
        window.progress.run("Comparing", job, partial(show_mark, window, path.name))


def show_mark(window: RobotWindow, name: str, mark: Mark) -> None:
    window.set_editing(False)
    moment = window.work.moment._replace(search=None, comparison=Comparison(name, mark))
    window.work.moment = moment if mark.step is None else moment.at(mark.step)


def make_cases(window: RobotWindow) -> None:
    from coursework.robot.checks.cases import write_cases

    folder = dialogs.choose_folder(window, "Choose a folder for the test cases")
    if folder is not None:
        window.tell(f"Wrote {count_of(write_cases(folder), 'test case')} in {folder}.", "success")
