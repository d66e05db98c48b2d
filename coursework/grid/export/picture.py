"""Reading the items of Tk canvases back as shapes and words, which can be drawn at any size."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from coursework.core.errors import InputError
from coursework.grid.checks import hex_colour
from coursework.grid.drawing.images import SpriteImage
from coursework.grid.export import outlines
from coursework.grid.export.outlines import Bounds, clipped, moved, strokes
from coursework.grid.shapes import Point, Shape, box, polygon, stroke
from coursework.ui.look.theme import line_height, text_width

MARGIN = 8  # pixels round the picture
USUAL_DASH = (6, 4)


class Words(NamedTuple):
    """One line of text. Its baseline starts at (x, y)."""

    text: str
    colour: str
    x: float
    y: float
    widths: tuple[float, ...]  # of each character
    size: float
    family: str
    is_bold: bool
    is_fixed: bool


Mark = Shape | Words


class CanvasPicture(NamedTuple):
    bounds: Bounds  # in the screen's pixels
    marks: list[Mark]  # from the bottom up


def picture_of(widget: tk.Misc) -> CanvasPicture:
    """All that is drawn on a canvas or, for another widget, what is in view on those inside it."""
    widget.update_idletasks()
    readers = [CanvasReader(each, is_whole=each is widget) for each in canvases_in(widget)]
    if not readers:
        raise InputError("There is no picture here to save.")
    corners = [point for each in readers for point in box("", *each.bounds).corners]
    bounds = Bounds.of(corners, MARGIN)
    paper = widget["background"] if isinstance(widget, tk.Canvas) else paper_behind(widget)
    marks = [mark for reader in readers for mark in reader.marks()]
    return CanvasPicture(bounds, [box(hex_colour(widget, paper), *bounds), *marks])


def paper_behind(widget: tk.Misc) -> str:
    style = widget["style"] if widget.winfo_class() == "TFrame" else ""
    return str(widget.tk.call("ttk::style", "lookup", style or "TFrame", "-background")) or "white"


def canvases_in(widget: tk.Misc) -> Iterator[tk.Canvas]:
    if isinstance(widget, tk.Canvas):
        yield widget
    for child in widget.children.values():
        if not isinstance(child, tk.Toplevel | tk.Menu) and child.winfo_viewable():
            yield from canvases_in(child)


class CanvasReader:
    """It measures from the corner of the screen, so that several canvases keep their places."""

    def __init__(self, canvas: tk.Canvas, is_whole: bool) -> None:
        self._canvas = canvas
        x, y = canvas.winfo_rootx(), canvas.winfo_rooty()
        self._x, self._y = x - float(canvas.canvasx(0)), y - float(canvas.canvasy(0))
        self.bounds = Bounds(x, y, x + canvas.winfo_width(), y + canvas.winfo_height())
        if is_whole and canvas.bbox("all"):
            self.bounds = self._bounds_of("all")

    def marks(self) -> Iterator[Mark]:
        canvas = self._canvas
        readers = {"line": self._line, "image": self._image}
        readers |= dict.fromkeys(("rectangle", "oval", "polygon"), self._figure)
        yield box(hex_colour(canvas, canvas["background"]), *self.bounds)
        for item in canvas.find_all():
            kind = str(canvas.type(item))
            if not canvas.bbox(item):  # it is hidden
                continue
            if kind == "text":
                yield from self._text(item)
            elif kind in readers:
                yield from clipped(readers[kind](item), self.bounds)

    def _ask(self, *words: object) -> Any:
        return self._canvas.tk.call(self._canvas, *words)

    def _option(self, item: int, name: str) -> str:
        return str(self._ask("itemcget", item, f"-{name}"))

    def _numbers(self, item: int, name: str) -> list[float]:
        return [self._canvas.winfo_fpixels(word) for word in self._option(item, name).split()]

    def _colour(self, item: int, name: str) -> str:
        colour = self._option(item, name)
        return colour and hex_colour(self._canvas, colour)

    def _bounds_of(self, item: int | str) -> Bounds:
        left, top, right, bottom = self._canvas.bbox(item)
        return Bounds(left + self._x, top + self._y, right + self._x, bottom + self._y)

    def _points(self, item: int) -> list[Point]:
        numbers = self._canvas.coords(item)
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return [(x + self._x, y + self._y) for x, y in pairs]

    def _curve(self, item: int, points: list[Point]) -> list[Point]:
        smooth = self._option(item, "smooth")
        if smooth == "raw":  # each three points after the first are one Bézier curve
            starts = range(0, len(points) - 3, 3)
            return [points[0], *(p for n in starts for p in outlines.bezier(points[n : n + 4]))]
        return points if smooth in ("0", "false") else outlines.smoothed(points)

    def _trace(self, item: int, colour: str, points: list[Point]) -> list[Shape]:
        width, dash = self._numbers(item, "width")[0], self._option(item, "dash")
        if not (colour and width):
            return []
        if not dash:
            return strokes(colour, points, width)
        pattern = self._numbers(item, "dash") if dash[0].isdigit() else USUAL_DASH
        return [stroke(colour, *ends, width) for ends in outlines.dashes(points, pattern)]

    def _line(self, item: int) -> Iterator[Shape]:
        colour, arrow = self._colour(item, "fill"), self._option(item, "arrow")
        points, heads = self._points(item), []
        for name, tip, behind in (("first", 0, 1), ("last", -1, -2)):
            if colour and arrow in (name, "both"):
                shape, (width,) = self._numbers(item, "arrowshape"), self._numbers(item, "width")
                head = outlines.arrowhead(points[behind], points[tip], shape, width)
                heads.append(polygon(colour, *head))
                points[tip] = head[0]
        yield from self._trace(item, colour, self._curve(item, points))
        yield from heads

    def _figure(self, item: int) -> Iterator[Shape]:
        points, kind = self._points(item), str(self._canvas.type(item))
        if kind == "rectangle":
            points = list(box("", *Bounds.of(points)).corners)
        elif kind == "oval":
            points = outlines.oval(Bounds.of(points))
        elif self._option(item, "smooth") in ("1", "true", "bezier"):
            joint = outlines.between(points[-1], points[0], 0.5)
            points = outlines.smoothed([joint, *points, joint])
        if fill := self._colour(item, "fill"):
            yield polygon(fill, *points)
        yield from self._trace(item, self._colour(item, "outline"), [*points, points[0]])

    def _image(self, item: int) -> Iterator[Shape]:
        if image := SpriteImage.named.get(self._option(item, "image")):
            bounds = self._bounds_of(item)
            shapes = (moved(each, *bounds[:2], image.square / 100) for each in image.sprite)
            yield from clipped(shapes, bounds)

    def _text(self, item: int) -> Iterator[Words]:
        """Each of the lines into which Tk has broken the text, unless an edge cuts through it."""
        canvas, font = self._canvas, self._option(item, "font")
        text, colour = self._option(item, "text"), self._colour(item, "fill")
        height, (left, top, right, bottom) = line_height(canvas, font), self._bounds_of(item)
        tops = [top + row * height for row in range(round((bottom - top) / height))]
        starts = [
            self._ask("index", item, f"@{left - self._x - 9},{y - self._y + 1}") for y in tops
        ]
        ascent = int(canvas.tk.call("font", "metrics", font, "-ascent"))
        share = {"left": 0, "center": 0.5, "right": 1}[self._option(item, "justify")]
        for y, (start, end) in zip(tops, pairwise([*starts, len(text)]), strict=True):
            line = text[start:end].rstrip()
            widths = [text_width(canvas, character, font) for character in line]
            x = left + 1 + (right - left - 2 - sum(widths)) * share  # Tk's bounds add a pixel
            extent = Bounds(x, y, x + sum(widths), y + height)
            if line and colour and self.bounds.holds(extent, slack=height / 4):
                yield Words(line, colour, x, y + ascent, tuple(widths), *self._type_of(font))

    def _type_of(self, font: str) -> tuple[float, str, bool, bool]:
        """The size is measured, because the one that Tk reports is wrong on some desktops."""
        canvas, call = self._canvas, self._canvas.tk.call
        is_fixed = bool(int(call("font", "metrics", font, "-fixed")))
        is_bold = str(call("font", "actual", font, "-weight")) == "bold"
        digit = 0.6 if is_fixed else 0.56  # of the size, in most fonts; and a line is about 1.17
        size = min((line_height(canvas, font) - 0.7) / 1.17, text_width(canvas, "0", font) / digit)
        return size, str(call("font", "actual", font, "-family")), is_bold, is_fixed
