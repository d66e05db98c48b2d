"""The fonts and spacing that everything is laid out with, and how a widget finds its colours."""

from __future__ import annotations

import tkinter as tk
from typing import Literal

from coursework.ui.look.palettes import PALETTES, Palette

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

USUAL_LEADING, MOST_LEADING = 1.18, 1.45  # the height of a line, in font sizes
ENLARGEMENTS: dict[str, float] = {}  # by font family

Tone = Literal["plain", "success", "warning", "error"]


class Themed(tk.Misc):
    """A widget that does some of its own drawing, and so must hear when the look changes."""

    @property
    def palette(self) -> Palette:
        palette: Palette = getattr(self.nametowidget("."), "theme", PALETTES["light"])
        return palette

    def restyle(self) -> None:
        """Take up the current palette and text size."""

    def shortfall(self) -> tuple[int, int]:
        """How much wider and taller it would have to be to show everything at once."""
        return 0, 0


def shortfall_inside(widget: tk.Misc) -> tuple[int, int]:
    shown = [child for child in widget.children.values() if child.winfo_ismapped()]
    shortfalls = [widget.shortfall() if isinstance(widget, Themed) else (0, 0)]
    widths, heights = zip(*shortfalls, *map(shortfall_inside, shown), strict=True)
    return max(widths), max(heights)


def platform_of(widget: tk.Misc) -> str:
    """Which desktop this is: "x11", "win32" or "aqua"."""
    return str(widget.tk.call("tk", "windowingsystem"))


def line_height(widget: tk.Misc, font: str = BODY) -> int:
    """The height of a line of text in pixels: the unit in which layouts are measured."""
    return int(widget.tk.call("font", "metrics", font, "-linespace"))


def text_width(widget: tk.Misc, text: str, font: str = BODY) -> int:
    return int(widget.tk.call("font", "measure", font, text))


def sized_font(widget: tk.Misc, font: str, pixels: int, bold: bool = False) -> str:
    """One of the named fonts at another size. To Tk, a negative size is in pixels."""
    family = str(widget.tk.call("font", "configure", font, "-family"))
    if family not in ENLARGEMENTS:
        ENLARGEMENTS[family] = enlargement(line_height(widget, f"{{{family}}} -100"), 100)
    size = max(1, round(pixels / ENLARGEMENTS[family]))
    return f"{{{family}}} {-size} {'bold' if bold else 'normal'}"


def enlargement(line: int, pixels: float) -> float:
    """How much larger than asked a font came out, judged by the height of its line.

    On X11 a desktop that sets Xft.dpi enlarges every font, without Tk 8.6 knowing of it.
    """
    return line / (USUAL_LEADING * pixels) if line > MOST_LEADING * pixels else 1


def tone_colours(palette: Palette, tone: Tone) -> tuple[str, str]:
    """The colour of a message's text, and the colour behind it."""
    return {
        "plain": (palette.text, palette.wash),
        "success": (palette.success, palette.success_wash),
        "warning": (palette.warning, palette.warning_wash),
        "error": (palette.error, palette.error_wash),
    }[tone]
