"""Putting a diagram on a canvas. Every change is shown by weight as well as by colour."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable
from typing import Any

from coursework.bench.diagram.arrows import Arrow, Point, rounded
from coursework.bench.diagram.boxes import (
    INDEX_HEIGHT,
    NAME_GAP,
    PADDING,
    TITLE_HEIGHT,
    Box,
    Face,
    Field,
    Rect,
    field_rect,
)
from coursework.bench.diagram.layout import LINE_HEIGHT, Diagram
from coursework.ui.look.palettes import Palette
from coursework.ui.look.theme import BODY, MONO, sized_font, text_width

FACES: dict[Face, tuple[str, bool]] = {
    "title": (BODY, True),
    "name": (MONO, True),
    "label": (MONO, False),
    "value": (BODY, False),
}


def font_for(widget: tk.Misc, face: Face, pixels: int) -> str:
    family, bold = FACES[face]
    return sized_font(widget, family, pixels, bold)


class Painter:
    def __init__(self, canvas: tk.Canvas, palette: Palette, diagram: Diagram, em: int) -> None:
        self._canvas, self._palette, self._diagram, self._em = canvas, palette, diagram, em
        self._fonts = {face: font_for(canvas, face, em) for face in FACES}
        self._small = font_for(canvas, "value", max(round(em * 0.8), 1))
        self._thin = max(round(em / 11), 1)

    def paint(self) -> None:
        diagram, palette = self._diagram, self._palette
        for box, rect in diagram.boxes:
            self._box(box, rect)
            self._names(box, rect)
        for arrow in sorted(diagram.arrows, key=lambda arrow: arrow.field.changed):
            self._reference(arrow)
        for field, left, _, line in diagram.words:
            y = (line + 0.7) * LINE_HEIGHT - diagram.top
            ink = palette.quiet if not field.label else palette.text
            self._text(
                (left, y), field.text, "label", palette.accent if field.changed else ink, anchor="w"
            )

    def _box(self, box: Box, rect: Rect) -> None:
        palette = self._palette
        is_lit = box.new and not box.faded
        edge = palette.accent if is_lit else palette.disabled if box.faded else palette.quiet
        band = palette.wash if is_lit else palette.shade
        title = rect._replace(bottom=rect.top + TITLE_HEIGHT)
        if not (box.faded or box.shape in ("fold", "class")) or is_lit:
            self._rectangle(title, fill=band, width=0)
        for index, field in enumerate(box.fields):
            self._field(box, field, field_rect(box, rect, index))
        outline: dict[str, Any] = {"width": self._thin}
        if box.faded or box.shape == "fold":
            outline = {"width": max(self._thin - 1, 1), "dash": (4, 4)}
        self._line([(rect.left, title.bottom), (rect.right, title.bottom)], fill=edge, **outline)
        self._rectangle(rect, outline=edge, tags="changed" if is_lit else "", **outline)
        if box.shape == "class":  # a double edge, so that it is not taken for an object
            frame = Rect(rect.left - 0.2, rect.top - 0.2, rect.right + 0.2, rect.bottom + 0.2)
            self._rectangle(frame, outline=edge, width=1)
        ink = palette.quiet if box.faded or box.shape == "fold" else palette.text
        self._text((rect.middle, rect.top + TITLE_HEIGHT / 2), box.title, "title", ink)
        if box.faded:
            self._text((rect.middle, rect.top - 0.7), "unreachable", "value", ink, small=True)

    def _field(self, box: Box, field: Field, cell: Rect) -> None:
        palette, y = self._palette, (cell.top + cell.bottom) / 2
        is_lit = field.changed and not box.faded
        if is_lit and not box.new:
            self._rectangle(cell, fill=palette.wash, width=0, tags="changed")
            self._rectangle(cell._replace(right=cell.left + 0.25), fill=palette.accent, width=0)
        plain = palette.quiet if box.faded or box.shape == "fold" else palette.text
        ink = palette.accent if is_lit and not box.new else palette.quiet if field.quiet else plain
        if box.shape == "slots":
            self._rectangle(cell, outline=palette.soft_solid, width=1)
            index_at = cell.middle, cell.top - INDEX_HEIGHT / 2
            self._text(index_at, field.label, "label", palette.quiet, small=True)
            self._text((cell.middle, y), field.text, "value", ink)
        else:
            self._text((cell.left + PADDING, y), field.label, "label", plain, anchor="w")
            self._text((cell.right - PADDING, y), field.text, "value", ink, anchor="e")

    def _names(self, box: Box, rect: Rect) -> None:
        left = rect.left + NAME_GAP / 2
        for name in box.names:
            width = text_width(self._canvas, name.text, self._fonts["name"]) / self._em
            x, left = left + width / 2, left + width + NAME_GAP
            ink = self._palette.accent if name.changed else self._palette.text
            self._text((x, rect.top - 1.95), name.text, "label" if name.local else "name", ink)
            self._arrow([(x, rect.top - 1.3), (x, rect.top)], name.changed, faded=False)

    def _reference(self, arrow: Arrow) -> None:
        faded = arrow.source.faded
        ink = self._arrow(rounded(arrow.points), arrow.field.changed and not faded, faded)
        x, y = arrow.points[0]
        corners = self._pixels([(x - 0.32, y - 0.32), (x + 0.32, y + 0.32)])
        self._canvas.create_oval(corners, fill=ink, width=0)

    def _arrow(self, points: list[Point], is_lit: bool, faded: bool) -> str:
        palette, em = self._palette, self._em
        ink = palette.accent if is_lit else palette.soft_solid if faded else palette.quiet
        width = self._thin + (max(round(em / 10), 2) if is_lit else 0)
        head = round(em * 0.62), round(em * 0.72), max(round(em * 0.26), 2)
        self._line(points, fill=ink, width=width, arrow="last", arrowshape=head)
        return ink

    def _pixels(self, points: Iterable[Point]) -> list[int]:
        return [round(n * self._em) for x, y in points for n in (x, y + self._diagram.top)]

    def _text(
        self,
        at: Point,
        text: str,
        face: Face,
        ink: str,
        anchor: str = "center",
        small: bool = False,
    ) -> None:
        if text:  # most items are text, and `create_text` is slow to sort its options
            font = self._small if small else self._fonts[face]
            options = "-text", text, "-font", font, "-fill", ink, "-anchor", anchor
            self._canvas.tk.call(self._canvas, "create", "text", *self._pixels([at]), *options)

    def _line(self, points: list[Point], **options: Any) -> None:
        self._canvas.create_line(self._pixels(points), **options)

    def _rectangle(self, rect: Rect, **options: Any) -> None:
        corners = self._pixels([(rect.left, rect.top), (rect.right, rect.bottom)])
        self._canvas.create_rectangle(corners, **options)
