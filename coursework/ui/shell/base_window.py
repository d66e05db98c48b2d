"""What every window has: keys, a status line, the View options, a size, and closing."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import Any, ClassVar, TypeVar

from coursework.core.errors import InputError
from coursework.ui.look.palettes import PALETTES
from coursework.ui.look.theme import PAD, Themed, line_height, shortfall_inside
from coursework.ui.settings import TEXT_SIZES, save_changes
from coursework.ui.shell.actions import Controls, UserAction
from coursework.ui.shell.desktop import Desktop, DesktopWindow
from coursework.ui.shell.menus import SEPARATOR, Item, Items, Menu
from coursework.ui.timers import Timer
from coursework.ui.widgets.status import StatusLine

SomeWindow = TypeVar("SomeWindow", bound="BaseWindow")
USUAL_LINE = "12p"  # about the height of a line of 10-point text


class BaseWindow(DesktopWindow, Themed):
    NAME: ClassVar[str]
    # Sizes are a width and a height, in lines of text.
    SIZE: ClassVar[tuple[int, int]] = (40, 32)
    SMALLEST: ClassVar[tuple[int, int]] = (24, 16)

    def __init__(self, owner: Desktop | BaseWindow) -> None:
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
        self._first_size = self._pixels(self.SIZE)
        self.geometry("{}x{}".format(*self._first_size))
        self.protocol("WM_DELETE_WINDOW", self.close)
        self.protocol("WM_TAKE_FOCUS", self.desktop.raise_dialog)
        self.bind("<FocusIn>", self._on_focus)
        self.bind("<<LayoutChanged>>", lambda _: self._learn_layout())
        self._fitter = Timer(self)
        self.body.bind("<Expose>", lambda _: self._fitter.start(0, self._fit_contents))
        BaseWindow.restyle(self)

    @classmethod
    def open(cls: type[SomeWindow], owner: Desktop | BaseWindow) -> SomeWindow:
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

    def show_error(self, error: InputError) -> None:
        self.status.hint.show(str(error), "Error")

    def is_busy(self) -> bool:
        return False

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
            self.leave()

    def destroy(self) -> None:
        super().destroy()
        self.desktop.forget_window(self)

    # Menus

    def set_menus(
        self, file: Sequence[Item], *others: tuple[str, Items], last: Sequence[Item] = ()
    ) -> None:
        closing = [*file, SEPARATOR] if file else []
        menus: list[Item] = [
            ("File", [*closing, self.close_action, self.quit_action]),
            *others,
            ("View", self.view_items()),
            *last,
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
                "Mod+Control+f" if self.controls.platform == "aqua" else "F11",
                once=True,
                checked=self._is_full_screen,
            ),
        ]

    def _on_focus(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self and self.controls.learn_layout():
            self.show()

    def _learn_layout(self) -> None:
        self.controls.learn_layout()
        self.show()

    # The look

    def restyle(self) -> None:
        self.configure(background=self.palette.window)
        self.minsize(*self._pixels(self.SMALLEST))

    def _pixels(self, size: tuple[int, int]) -> tuple[int, int]:
        """Margins do not shrink with the font, so a very small font counts as a usual one."""
        usual = self.winfo_fpixels(USUAL_LINE) * self.desktop.settings.text_size / 100
        line = max(line_height(self), round(usual))
        return self._on_screen(size[0] * line, size[1] * line)

    def _on_screen(self, width: int, height: int) -> tuple[int, int]:
        """Leave room on the screen for a title bar, a menu bar and a task bar."""
        return (
            min(width, self.winfo_screenwidth() - 24),
            min(height, self.winfo_screenheight() - 96 - line_height(self)),
        )

    def _fit_contents(self) -> None:
        """SIZE is a guess that suits most fonts. Grow, once, if these contents need more."""
        self.body.unbind("<Expose>")
        self.update_idletasks()
        width, height = size = self.winfo_width(), self.winfo_height()
        wider, taller = shortfall_inside(self.body)
        wanted = self._on_screen(width + wider, height + taller)
        if size == self._first_size != wanted:
            self.geometry("{}x{}".format(*wanted))

    def change_settings(self, **changes: Any) -> None:
        """Change them for every window, and for the next start."""
        old = self.desktop.settings
        new = old._replace(**changes)
        if new != old:
            save_changes(old, new)
            self.desktop.change_settings(new)

    def _uses(self, theme: str) -> bool:
        return self.desktop.settings.theme == theme

    def _use_theme(self, theme: str) -> None:
        self.change_settings(theme=theme)

    def _step_text(self, steps: int) -> None:
        index = TEXT_SIZES.index(self.desktop.settings.text_size) + steps
        if 0 <= index < len(TEXT_SIZES):
            self._size_text(TEXT_SIZES[index])

    def _size_text(self, percent: int) -> None:
        self.change_settings(text_size=percent)

    def _is_full_screen(self) -> bool:
        return bool(self.attributes("-fullscreen"))

    def _toggle_full_screen(self) -> None:
        self.attributes("-fullscreen", not self._is_full_screen())
