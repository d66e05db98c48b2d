"""The Assignment menu: what every app has, and the robot's own two tools for instructors."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from coursework.core.jobs import in_background
from coursework.core.text import count_of
from coursework.marking.view.menu import assignment_menu
from coursework.robot.editing.recording import Run
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.menus import Items
from coursework.ui.shell.services import Shell

if TYPE_CHECKING:
    from coursework.robot.checks.marks import Mark


def assignment_actions(
    shell: Shell,
    bench: UserAction,
    current_run: Callable[[], Run],
    show_mark: Callable[[str, Mark], None],
) -> Items:
    def compare() -> None:
        from coursework.robot.checks.checker import check_file

        if path := shell.choose_file_to_open("Open a student's output", ".txt"):
            job = in_background(partial(check_file, current_run(), path))
            shell.run_job("Comparing", job, partial(show_mark, path.name))

    def make_cases() -> None:
        from coursework.robot.checks.case_files import write_cases

        if folder := shell.choose_folder("Choose a folder for the test cases"):
            shell.tell(
                f"Wrote {count_of(write_cases(folder), 'test case')} in {folder}.", "success"
            )

    tools = UserAction("Compare with output…", compare), UserAction("Make test cases…", make_cases)
    return assignment_menu(shell, "robot", bench, *tools)[1]
