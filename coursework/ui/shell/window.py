"""What every window has: menus, keys, a status line, the View options, Help, and closing."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import ClassVar, TypeVar

from coursework.core.errors import InputError
from coursework.ui.look.palettes import PALETTES
from coursework.ui.look.theme import PAD, Themed, line_height
from coursework.ui.settings import TEXT_SIZES
from coursework.ui.shell.actions import Controls, UserAction
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR, Item, Items, Menu
from coursework.ui.widgets.status import StatusLine

SomeWindow = TypeVar("SomeWindow", bound="Window")


class Window(tk.Toplevel, Themed):
    NAME: ClassVar[str]
    # Sizes are a width and a height, in lines of text.
    SIZE: ClassVar[tuple[int, int]] = (40, 32)
    SMALLEST: ClassVar[tuple[int, int]] = (24, 16)

    def __init__(self, owner: Desktop | Window) -> None:
        super().__init__(owner, class_="Coursework")
        self.desktop: Desktop = self.nametowidget(".")
        self.desktop.windows.append(self)
        self.controls = Controls(self, self.attempt, self.is_busy)
        self.close_action = UserAction("Close window", self.close, "Mod+w", anytime=True)
        self.quit_action = UserAction("Quit", self.desktop.quit_program, "Mod+q", anytime=True)

        self.status = StatusLine(self)
        self.status.pack(side="bottom", fill="x")
        self.body = ttk.Frame(self, padding=(PAD, "9p"))
        self.body.pack(fill="both", expand=True)

        self.title(self.NAME)
        self.geometry("{}x{}".format(*self._pixels(self.SIZE)))
        self.protocol("WM_DELETE_WINDOW", self.close)
        self.protocol("WM_TAKE_FOCUS", self.desktop.raise_dialog)
        Window.restyle(self)

    @classmethod
    def open(cls: type[SomeWindow], owner: Desktop | Window) -> SomeWindow:
        """The owner's one window of this kind: raised if it is open, and otherwise made."""
        desktop: Desktop = owner.nametowidget(".")
        for window in desktop.windows:
            if isinstance(window, cls) and window.master is owner:
                window.come_forward()
                return window
        return cls(owner)

    def come_forward(self) -> None:
        self.deiconify()
        self.lift()
        self.focus_force()

    # What each kind of window fills in

    def before_action(self) -> None:
        """Clear away what the last action left behind."""

    def show(self) -> None:
        """Make the window match its model. This follows every action."""
        self.controls.refresh()
        for window in list(self.desktop.windows):
            if window.master is self:
                window.owner_changed()

    def owner_changed(self) -> None:
        """Keep up with the window that opened this one."""

    def show_error(self, error: InputError) -> None:
        self.status.hint.show(str(error), "Error")

    def is_busy(self) -> bool:
        return False

    def may_close(self) -> bool:
        """Ask about unsaved work, and say whether the window can go."""
        return True

    def help_text(self) -> str:
        return ""

    # Acting and closing

    def attempt(self, work: Callable[[], object], passive: bool = False) -> None:
        """Do something for the user, then show the result, or why it could not be done."""
        if not passive:
            self.before_action()
        try:
            work()
        except InputError as error:
            self.show_error(error)
        if self in self.desktop.windows:
            self.show()

    def attempt_if_free(self, work: Callable[[], object]) -> None:
        """For the mouse, which a demo or a long job shuts out just as it does the keys."""
        if not self.is_busy():
            self.attempt(work)

    def close(self) -> None:
        if not self.desktop.is_asking and self.may_close():
            self.destroy()

    def destroy(self) -> None:
        super().destroy()
        self.desktop.forget_window(self)

    # Menus

    def add_menus(self, file: Sequence[Item], *others: tuple[str, Items]) -> None:
        """Give the window its own menus, between the ones that every window has."""
        closing = [*file, SEPARATOR] if file else []
        help_action = UserAction(f"{self.NAME} Help", self._open_help, "F1", passive=True)
        menus: list[Item] = [
            ("File", [*closing, self.close_action, self.quit_action]),
            *others,
            ("View", self.view_items()),
            ("Help", [help_action]),
        ]
        self.menu_bar = Menu(self, self.controls, menus)
        self.menu_bar.refresh()
        self.configure(menu=self.menu_bar)

    def view_items(self) -> list[UserAction | None]:
        option = partial(UserAction, passive=True)
        themes = [
            option(palette.label, partial(self._use_theme, name), checked=partial(self._uses, name))
            for name, palette in PALETTES.items()
        ]
        return [
            option("Larger text", partial(self._step_text, 1), "Mod+plus", "Mod+equal"),
            option("Smaller text", partial(self._step_text, -1), "Mod+minus"),
            option("Normal text", partial(self._size_text, 100), "Mod+0"),
            SEPARATOR,
            *themes,
            SEPARATOR,
            option(
                "Full screen",
                self._toggle_full_screen,
                "F11",
                once=True,
                checked=self._is_full_screen,
            ),
        ]

    def _open_help(self) -> None:
        from coursework.ui.shell.pages import HelpPage

        HelpPage.open(self)

    # The look

    def restyle(self) -> None:
        self.configure(background=self.palette.window)
        self.minsize(*self._pixels(self.SMALLEST))

    def _pixels(self, size: tuple[int, int]) -> tuple[int, int]:
        """A size in pixels, leaving room on the screen for a title bar and a task bar."""
        line = line_height(self)
        return (
            min(size[0] * line, self.winfo_screenwidth() - 24),
            min(size[1] * line, self.winfo_screenheight() - 96 - line),
        )

    def _uses(self, theme: str) -> bool:
        return self.desktop.settings.theme == theme

    def _use_theme(self, theme: str) -> None:
        self.desktop.change_settings(self.desktop.settings._replace(theme=theme))

    def _step_text(self, steps: int) -> None:
        index = TEXT_SIZES.index(self.desktop.settings.text_size) + steps
        if 0 <= index < len(TEXT_SIZES):
            self._size_text(TEXT_SIZES[index])

    def _size_text(self, percent: int) -> None:
        self.desktop.change_settings(self.desktop.settings._replace(text_size=percent))

    def _is_full_screen(self) -> bool:
        return bool(self.attributes("-fullscreen"))

    def _toggle_full_screen(self) -> None:
        self.attributes("-fullscreen", not self._is_full_screen())
