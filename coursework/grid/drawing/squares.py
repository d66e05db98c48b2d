"""The still layer of a board: its chequered floor, the squares in view, and the lines."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Iterable

from coursework.core.geometry import Coordinate
from coursework.grid.drawing.images import Images, SpriteImage
from coursework.grid.drawing.viewport import Viewport
from coursework.grid.look import Look, Scenery, Text
from coursework.grid.shapes import Sprite, box
from coursework.ui.look.theme import BODY, line_height, sized_font, text_width

NOWHERE = (range(0), range(0))  # rows and columns
LEGIBLE = 0.6  # the smallest size of text, in lines of normal text
ARROW_GAP = 0.39  # squares between each end of an arrow and the middle of its square


class Squares:
    """Only a square that is in view and not plain has any items on the canvas."""

    def __init__(self, canvas: tk.Canvas, images: Images, look_at: Scenery) -> None:
        self._canvas = canvas
        self._images = images
        self._look_at = look_at
        self._shades = ("", "")
        self._ink = ""
        self._legible = 1
        # On X11, Tk frees its colour table when no image is in use, and takes 5 ms to make another.
        # So the floor's image lasts as long as the board, and is always on the canvas.
        self._floor = SpriteImage(canvas, (), 1, width=1, height=1)
        canvas.create_image(0, 0, image=self._floor, state="hidden")
        # Left to the garbage collector, it could be freed on a thread that must not call Tk.
        canvas.bind("<Destroy>", lambda _: delattr(self, "_floor"), add=True)
        self._area = NOWHERE
        self.lines: dict[frozenset[Coordinate], tuple[Coordinate, Coordinate, str, bool]] = {}
        self.drawn: dict[Coordinate, tuple[Look, list[int]]] = {}

    def reset(self, shades: tuple[str, str], ink: str) -> None:
        """Forget everything, because the size of the squares or the colours have changed."""
        self._shades = shades
        self._ink = ink
        self._legible = round(LEGIBLE * line_height(self._canvas))
        self._canvas.configure(background=shades[0])
        self._canvas.delete("still", "floor")
        self._floor.configure(width=1, height=1)
        self._area = NOWHERE
        self.drawn.clear()

    def paint(self, view: Viewport, changed: Iterable[Coordinate] | None) -> None:
        """Draw the squares that have come into view, and those that changed (None for all)."""
        rows, cols = area = view.down.visible, view.across.visible
        known_rows, known_cols = NOWHERE if changed is None else self._area
        squares = [square for square in changed or () if view.shows(square)]
        if area != (known_rows, known_cols):
            new_cols = [col for col in cols if col not in known_cols]
            for row in rows:
                squares += [
                    Coordinate(row, col) for col in (new_cols if row in known_rows else cols)
                ]
        if area != self._area:
            self._area = area
            self._erase([each for each in self.drawn if each[0] not in rows or each[1] not in cols])
            self._lay_floor(rows, cols)

        for square in squares:
            look = self._look_at(square)
            if square in self.drawn:
                if self.drawn[square][0] == look:
                    continue
                self._erase([square])
            if look is not None:
                self.drawn[square] = look, self._draw(square, look)
        self._canvas.delete("line")
        for line in self.lines.values():
            self._add_line(view, *line)

    def _erase(self, squares: list[Coordinate]) -> None:
        self._canvas.delete(*[item for square in squares for item in self.drawn.pop(square)[1]])

    def _lay_floor(self, rows: range, cols: range) -> None:
        """One image, two rows deep and a little wider than the view, is repeated down it."""
        if self._shades[0] == self._shades[1]:
            return
        size = self._images.size
        width = (len(cols) + 2) * size
        if self._floor.width() < width:
            self._floor.configure(width=width, height=2 * size)
            pair = [shade for shade in self._shades for _ in range(size)]
            self._floor.put([pair], to=(0, 0, width, size))
            self._floor.put([pair[::-1]], to=(0, size, width, 2 * size))
            self._floor.square, self._floor.sprite = size, chequers(self._shades[1], width // size)
        self._canvas.delete("floor")
        left = (cols.start - cols.start % 2) * size
        for row in range(rows.start - rows.start % 2, rows.stop, 2):
            self._add_image(left, row * size, self._floor, "floor")
        self._canvas.tag_lower("floor")

    def _draw(self, square: Coordinate, look: Look) -> list[int]:
        size = self._images.size
        left, top = square.col * size, square.row * size
        items = []
        if look.sprite or look.colour:
            background = look.colour or self._shades[(square.row + square.col) % 2]
            items.append(self._add_image(left, top, self._images.of(look.sprite, background)))
        for text in look.texts:
            items.append(self._add_text(left, top, text))
        return items

    def _add_line(
        self, view: Viewport, start: Coordinate, end: Coordinate, colour: str, arrow: bool
    ) -> None:
        canvas, width = self._canvas, max(2, view.size // (30 if arrow else 10))
        (x, y), (end_x, end_y) = view.centre_of(start), view.centre_of(end)
        item = canvas.create_line(x, y, end_x, end_y, fill=colour, width=width, tags="line")
        if arrow and start != end:
            share = ARROW_GAP / math.dist(start, end)
            across, down = (end_x - x) * share, (end_y - y) * share
            canvas.coords(item, x + across, y + down, end_x - across, end_y - down)
            canvas.itemconfigure(item, arrow="last", arrowshape=(3 * width, 4 * width, 1.5 * width))
        else:
            canvas.itemconfigure(item, capstyle="round")

    def _add_image(self, x: int, y: int, image: tk.PhotoImage, tag: str = "still") -> int:
        # This is `create_image` without its handling of options, which would double the cost.
        options = ("-image", image.name, "-anchor", "nw", "-tags", tag)
        return int(self._canvas.tk.call(str(self._canvas), "create", "image", x, y, *options))

    def _add_text(self, left: int, top: int, text: Text) -> int:
        """Text that does not fit is made smaller while it stays legible, and then cut short."""
        size, canvas = self._images.size, self._canvas
        width, height = text.width * size / 100, text.room * size / 100
        pixels = max(round(text.size * size / 100), self._legible)
        item = canvas.create_text(
            (left + text.x * size / 100, top + text.y * size / 100),
            text=text.words,
            font=self._font(pixels),
            fill=text.colour or self._ink,
            anchor=text.anchor,
            justify="center",
            width=width,
            tags="still",
        )
        font = self._font(pixels)
        widest = max(text.words.split() or [""], key=lambda word: text_width(canvas, word, font))
        while pixels > self._legible and (
            text_width(canvas, widest, self._font(pixels)) > width or self._height_of(item) > height
        ):
            pixels -= 1
            canvas.itemconfigure(item, font=self._font(pixels))
        words = text.words
        while len(words) > 1 and self._height_of(item) > height:
            words = words[: len(words) * 9 // 10]
            canvas.itemconfigure(item, text=words.rstrip() + "…")
        return item

    def _font(self, pixels: int) -> str:
        return sized_font(self._canvas, BODY, pixels)

    def _height_of(self, item: int) -> int:
        _, top, _, bottom = self._canvas.bbox(item)
        return bottom - top


def chequers(colour: str, cols: int) -> Sprite:
    """Every other square of two rows."""
    corners = ((col * 100, 0 if col % 2 else 100) for col in range(cols))
    return tuple(box(colour, x, y, x + 100, y + 100) for x, y in corners)
