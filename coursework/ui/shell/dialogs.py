"""Modal questions, which are only for protecting work. None can be answered by accident."""

from __future__ import annotations

import time
import tkinter as tk
from functools import partial
from tkinter import ttk

from coursework.ui.look.theme import GAP, PAD, line_height
from coursework.ui.shell.base_window import BaseWindow
from coursework.ui.timers import Timer
from coursework.ui.widgets.basic import Label

CANCEL = "Cancel"
ANSWERING_KEYS = ("Return", "KP_Enter", "space")
DOUBLE_CLICK = 0.6  # seconds
JITTER = 5  # pixels that the pointer may slip during a double click
REPEAT_GAP = 20  # milliseconds within which a release is followed by its repeat, if there is one


class Question(tk.Toplevel):
    """A question with a button for each answer. Enter gives the default, and Esc cancels.

    A key answers when it is let go, so that holding it down cannot answer what comes next too.
    """

    def __init__(
        self, window: BaseWindow, question: str, detail: str, answers: list[str], default: str
    ) -> None:
        super().__init__(window, class_="Dialog")
        self.withdraw()
        self.answer = CANCEL
        self._keyboard = window.desktop.keyboard
        self._pressed: ttk.Button | None = None
        self._release_timer = Timer(self)
        self.title("Question")
        body = ttk.Frame(self, padding="18p")
        body.pack(fill="both", expand=True)
        width = min(26 * line_height(self), self.winfo_screenwidth() * 3 // 4)
        for text, kind in ((question, "Title"), (detail, "Quiet")):
            label = Label(body, text, kind)
            label.configure(wraplength=width)
            label.pack(fill="x", pady=(0, GAP))

        row = ttk.Frame(body)
        row.pack(anchor="e", pady=(PAD, 0))
        self.buttons = {answer: self._add_button(row, answer) for answer in answers}
        self.buttons[default].configure(style="Primary.TButton")
        self.bind("<Escape>", self._on_escape)
        if window.controls.platform == "aqua":  # or Tk 9 would show a menu bar of its own
            self.configure(menu=tk.Menu(self))
        self._appear_over(window, self.buttons[default])
        self._opened = time.monotonic(), *self.winfo_pointerxy()

    def _add_button(self, row: ttk.Frame, answer: str) -> ttk.Button:
        button = ttk.Button(row, text=answer, width=-9, command=partial(self._choose, answer))
        for key in ANSWERING_KEYS:
            button.bind(f"<KeyPress-{key}>", partial(self._on_press, button))
            button.bind(f"<KeyRelease-{key}>", self._on_release)
        button.bind("<Button-1>", self._on_click)
        button.bind("<Left>", lambda _: button.event_generate("<<PrevWindow>>"))
        button.bind("<Right>", lambda _: button.event_generate("<<NextWindow>>"))
        button.pack(side="left", padx=(GAP, 0))
        return button

    def _on_press(self, button: ttk.Button, event: tk.Event[tk.Misc]) -> str:
        self._release_timer.cancel()
        if not self._keyboard.is_repeat(event):
            self._pressed = button
            button.state(["pressed"])
        self._keyboard.note_press(event)
        return "break"

    def _on_release(self, _event: tk.Event[tk.Misc]) -> None:
        if self._pressed is not None:
            self._release_timer.start(REPEAT_GAP, self._pressed.invoke)

    def _on_escape(self, event: tk.Event[tk.Misc]) -> str:
        self._keyboard.note_press(event)
        self.destroy()
        return "break"

    def _on_click(self, event: tk.Event[tk.Misc]) -> str | None:
        """Ignore the second half of a double click on whatever was here a moment ago."""
        opened_at, x, y = self._opened
        has_moved = abs(event.x_root - x) + abs(event.y_root - y) > JITTER
        return None if has_moved or time.monotonic() - opened_at > DOUBLE_CLICK else "break"

    def _appear_over(self, window: BaseWindow, first: ttk.Button) -> None:
        self.update_idletasks()
        left = window.winfo_rootx() + (window.winfo_width() - self.winfo_reqwidth()) // 2
        top = window.winfo_rooty() + (window.winfo_height() - self.winfo_reqheight()) // 3
        self.geometry(f"+{left}+{top}")
        self.resizable(False, False)
        self.transient(window)
        self.deiconify()
        self.grab_set()
        first.focus_force()

    def _choose(self, answer: str) -> None:
        self.answer = answer
        self.destroy()


def ask(
    window: BaseWindow, question: str, detail: str, *answers: str, default: str = CANCEL
) -> str:
    window.come_forward()
    dialog = Question(window, question, detail, [*answers, CANCEL], default)
    window.wait_window(dialog)
    return dialog.answer


def confirm(window: BaseWindow, question: str, detail: str, answer: str) -> bool:
    return ask(window, question, detail, answer) == answer
