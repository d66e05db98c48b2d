"""The Assignment menu. Every app loads this as it starts, so it names what is slow to load."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from coursework.marking.terms import LANGUAGES
from coursework.ui.shell.actions import UserAction
from coursework.ui.start import window_class

if TYPE_CHECKING:
    from pathlib import Path

    from coursework.ui.shell.desktop import Desktop
    from coursework.ui.shell.menus import Item, Items
    from coursework.ui.shell.services import Shell


def assignment_menu(shell: Shell, app: str, *more: Item) -> tuple[str, Items]:
    work: Path | None = None  # where the starter went, which is likely to be the code to test

    def get_starter(language: str) -> None:
        from coursework.marking.starter import write_starter

        nonlocal work
        if folder := shell.choose_folder("Choose a folder for the starter"):
            shell.tell(write_starter(app, folder, language), "success")
            work = folder

    def test() -> None:
        window_class("marking.view.trial_window.TrialWindow").open_for(shell.desktop, app, work)

    starters = [UserAction(f"{name.title()}…", partial(get_starter, name)) for name in LANGUAGES]
    return "Assignment", [
        ("Get the starter", starters),
        UserAction("Test my code…", test, anytime=True),
        mark_a_class(shell.desktop, app, "Mark a class…"),
        *([None, *more] if more else []),
    ]


def mark_a_class(desktop: Desktop, app: str, label: str) -> UserAction:
    def mark() -> None:
        window_class("marking.view.class_window.ClassWindow")(desktop, app)

    return UserAction(label, mark, anytime=True)
