"""The colours, fonts and spacing that everything is drawn from."""

from __future__ import annotations

import tkinter as tk
from typing import Literal, NamedTuple

# Spacing is in points, so that it grows on a HiDPI screen. 6 points is usually 8 pixels.
HALF_GAP = "3p"
GAP = "6p"
PAD = "12p"

BODY = "TkDefaultFont"
MONO = "TkFixedFont"
STRONG = "CourseworkStrong"
SMALL = "CourseworkSmall"
HEADING = "CourseworkHeading"
TITLE = "CourseworkTitle"
DISPLAY = "CourseworkDisplay"

Tone = Literal["plain", "success", "warning", "error"]


class Palette(NamedTuple):
    label: str
    window: str
    card: str
    border: str
    text: str
    quiet: str
    accent: str
    on_accent: str
    wash: str  # a pale accent, behind what is selected
    error: str
    success: str
    warning: str
    error_wash: str
    success_wash: str
    warning_wash: str
    shade: str  # the other squares of a chequered board
    solid: str  # walls and obstacles
    is_stark: bool = False
    disabled: str = "#858E9C"
    code: str = "#1C2430"  # code is light on dark in every theme
    code_text: str = "#E8ECF2"
    code_quiet: str = "#A3AEBF"
    code_result: str = "#7FE0A8"
    code_error: str = "#FF9C94"
    code_keyword: str = "#9DBCFF"


PALETTES = {
    "light": Palette(
        "Light",
        window="#F4F5F7", card="#FFFFFF", border="#D9DEE5", text="#1C2430", quiet="#5B6675",
        accent="#2456C8", on_accent="#FFFFFF", wash="#E3EBFC",
        error="#C2362B", success="#1E7B4D", warning="#8A5A00",
        error_wash="#FDECEA", success_wash="#E4F5EB", warning_wash="#FFF4D9",
        shade="#ECF0F5", solid="#69748B",
    ),
    "dark": Palette(
        "Dark",
        window="#151A22", card="#1F2631", border="#394354", text="#E8ECF2", quiet="#A3AEBF",
        accent="#8AB0FF", on_accent="#0E1626", wash="#27385C",
        error="#FF9C94", success="#7FD9A5", warning="#F2C56B",
        error_wash="#46252A", success_wash="#1B3A2D", warning_wash="#3D3420",
        shade="#28313F", solid="#8793AA", code="#0E1218",
    ),
    "contrast": Palette(
        "High contrast",
        window="#FFFFFF", card="#FFFFFF", border="#000000", text="#000000", quiet="#222222",
        accent="#0030B0", on_accent="#FFFFFF", wash="#D6E2FF",
        error="#A00000", success="#004D21", warning="#573700",
        error_wash="#FFE3E0", success_wash="#D8F5E2", warning_wash="#FFEDB0",
        shade="#DADFE6", solid="#23272E", code="#000000", code_text="#FFFFFF",
        code_quiet="#DADFE6", is_stark=True,
    ),
}  # fmt: skip


class Themed(tk.Misc):
    """A widget that does some of its own drawing, and so must hear when the look changes."""

    @property
    def palette(self) -> Palette:
        palette: Palette = getattr(self.nametowidget("."), "theme", PALETTES["light"])
        return palette

    def restyle(self) -> None:
        """Take up the current palette and text size."""


def line_height(widget: tk.Misc, font: str = BODY) -> int:
    """The height of a line of text in pixels: the unit in which layouts are measured."""
    return int(widget.tk.call("font", "metrics", font, "-linespace"))


def text_width(widget: tk.Misc, text: str, font: str = BODY) -> int:
    return int(widget.tk.call("font", "measure", font, text))


def tone_colours(palette: Palette, tone: Tone) -> tuple[str, str]:
    """The colour of a message's text, and the colour behind it."""
    return {
        "plain": (palette.text, palette.wash),
        "success": (palette.success, palette.success_wash),
        "warning": (palette.warning, palette.warning_wash),
        "error": (palette.error, palette.error_wash),
    }[tone]
