"""What is being said about the step on show, and the ways to move to another."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coursework.bench.runner import START
from coursework.bench.session import Session
from coursework.ui.look.theme import GAP
from coursework.ui.shell.actions import Controls, UserAction
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.widgets.basic import Banner


class StepBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, session: Session, controls: Controls) -> None:
        super().__init__(parent)

        def stepper(label: str, move: Callable[[int], None], way: int, *keys: str) -> UserAction:
            return UserAction(label, partial(move, way), *keys, when=partial(session.can_step, way))

        back = stepper("Back a line", session.step_line, -1, "Left")
        on = stepper("Next line", session.step_line, 1, "Right", "space")
        by_line = UserAction(
            "Line by line", session.toggle_line_by_line, "l",
            when=lambda: session.is_python, checked=lambda: session.line_by_line,
        )  # fmt: skip
        self.menu_items: list[Item] = [
            on,
            back,
            by_line,
            SEPARATOR,
            stepper("Next call", session.step_call, 1, "Down", "Next"),
            stepper("Back a call", session.step_call, -1, "Up", "Prior"),
            stepper("To the start", lambda _: session.go_to(START), -1, "Home"),
            stepper("To the end", lambda _: session.go_to(session.last_call), 1, "End"),
        ]

        row = ttk.Frame(self)
        row.pack(side="right", anchor="s")
        button = partial(controls.button, row)
        for each in (button(by_line), button(back, "Back"), button(on, "Next", "Primary.TButton")):
            each.pack(side="left", padx=(GAP, 0), pady=3)
        self.banner = Banner(self)
        self.banner.configure(anchor="w", justify="left")
        self.banner.pack(fill="both", expand=True)
