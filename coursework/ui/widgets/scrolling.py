"""The mouse wheel on every platform, and a pane that scrolls when its contents do not fit."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import Any

from coursework.ui.look.theme import Themed, platform_of

NOTCH = 48  # pixels
SHIFT = 0x1

# Given the widget under the pointer and how far to scroll across and down, in pixels, a Scroller
# says whether it used the movement.
Scroller = Callable[[tk.Misc, int, int], bool]


def bind_wheel(widget: tk.Misc, scroll: Scroller) -> None:
    def roll(notches: float, event: tk.Event[tk.Misc]) -> str | None:
        pixels = round(notches * NOTCH)
        across, down = (pixels, 0) if int(event.state) & SHIFT else (0, pixels)
        return "break" if scroll(event.widget, across, down) else None

    def swipe(event: tk.Event[tk.Misc]) -> str | None:
        across, down = widget.tk.splitlist(widget.tk.call("tk::PreciseScrollDeltas", event.delta))
        return "break" if scroll(event.widget, -int(across), -int(down)) else None

    old_tk = tk.TkVersion < 9
    notch = 3 if old_tk and platform_of(widget) == "aqua" else 120
    widget.bind("<MouseWheel>", lambda event: roll(-event.delta / notch, event), add=True)
    if not old_tk:
        widget.bind("<TouchpadScroll>", swipe, add=True)
    elif platform_of(widget) == "x11":
        widget.bind("<Button-4>", partial(roll, -1), add=True)
        widget.bind("<Button-5>", partial(roll, 1), add=True)


def scrollbar_target(words: tuple[str, ...], offset: int, visible: int, total: int) -> int:
    """Where a scrollbar asks to go. It says "moveto 0.3", "scroll 1 pages" or "scroll 1 units"."""
    if words[0] == "moveto":
        return round(float(words[1]) * total)
    return offset + round(float(words[1]) * (visible * 0.9 if words[2] == "pages" else NOTCH))


class FloatingScrollbar(ttk.Scrollbar):
    """A scrollbar that appears in a margin when it is needed, and takes no room from anything.

    If it did, its coming would re-wrap the text beside it, which could make it go again, for ever.
    """

    def __init__(self, parent: tk.Misc, command: Callable[..., Any], **place: Any) -> None:
        super().__init__(parent, command=command, takefocus=False)
        self._place = {"relx": 1, "relheight": 1, **place}

    def show(self, first: float, last: float) -> None:
        self.set(first, last)
        if float(last) - float(first) >= 1:
            self.place_forget()
        elif not self.winfo_manager():
            self.place(**self._place)


class ScrollPane(ttk.Frame, Themed):
    """Its `content` fills it, and scrolls if it needs more height than there is.

    It needs a margin on its right, for the scrollbar.
    """

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        window = self.winfo_toplevel()
        self._offset = 0
        self._sheet = ttk.Frame(self)
        self._sheet.rowconfigure(0, weight=1)
        self._sheet.columnconfigure(0, weight=1)
        self.content = ttk.Frame(self._sheet)
        self.content.grid(sticky="nsew")
        self.bar = FloatingScrollbar(window, self._on_scrollbar, in_=self, x=1)

        self.bind("<Configure>", self._on_resize)
        self._sheet.bind("<Configure>", lambda _: self._scroll_to(self._offset))
        window.bind("<FocusIn>", lambda event: self.reveal(event.widget), add=True)
        bind_wheel(window, self._on_wheel)

    def shortfall(self) -> tuple[int, int]:
        return 0, max(self.content.winfo_reqheight() - self.winfo_height(), 0)

    def _on_resize(self, event: tk.Event[ScrollPane]) -> None:
        self._sheet.rowconfigure(0, minsize=event.height)
        self._scroll_to(self._offset)

    def _scroll_to(self, offset: int) -> None:
        visible = self.winfo_height()
        total = max(self.content.winfo_reqheight(), visible)
        self._offset = max(0, min(offset, total - visible))
        self._sheet.place(relwidth=1, y=-self._offset)
        self.bar.show(self._offset / total, (self._offset + visible) / total)

    def _on_scrollbar(self, *words: str) -> None:
        visible, total = self.winfo_height(), self._sheet.winfo_height()
        self._scroll_to(scrollbar_target(words, self._offset, visible, total))

    def _on_wheel(self, widget: tk.Misc, _across: int, down: int) -> bool:
        if self._holds(widget) and not isinstance(widget, tk.Text):
            self._scroll_to(self._offset + down)
        return False

    def reveal(self, widget: tk.Misc) -> None:
        """Scroll just far enough to show a widget, if it is one of those inside."""
        if self._holds(widget):
            top = widget.winfo_rooty() - self._sheet.winfo_rooty()
            lowest = top + widget.winfo_height() - self.winfo_height()
            self._scroll_to(min(top, max(self._offset, lowest)))

    def _holds(self, widget: tk.Misc | str) -> bool:
        return isinstance(widget, tk.Misc) and str(widget).startswith(f"{self._sheet}.")
