"""The instructor's tools: comparing a student's output with the run, and making test cases."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from coursework.core.jobs import in_background
from coursework.core.text import count_of
from coursework.robot.checks.marks import Mark
from coursework.robot.editing.recording import Run
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.services import Shell


def assignment_actions(
    shell: Shell, current_run: Callable[[], Run], show_mark: Callable[[str, Mark], None]
) -> list[UserAction]:
    def compare() -> None:
        from coursework.robot.checks.checker import check_file

        if path := shell.choose_file_to_open("Open a student's output", ".txt"):
            job = in_background(partial(check_file, current_run(), path))
            shell.run_job("Comparing", job, partial(show_mark, path.name))

    def make_cases() -> None:
        from coursework.robot.checks.cases import write_cases

        if folder := shell.choose_folder("Choose a folder for the test cases"):
            shell.tell(
                f"Wrote {count_of(write_cases(folder), 'test case')} in {folder}.", "success"
            )

    return [UserAction("Compare with output…", compare), UserAction("Make test cases…", make_cases)]
