"""The launcher's three small pictures, drawn with each app's own sprites."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from coursework.core.geometry import Direction
from coursework.daleks import sprites as daleks
from coursework.grid.drawing.images import Images
from coursework.grid.shapes import Point, Sprite, placed
from coursework.robot import sprites as robot
from coursework.rooms import sprites as rooms
from coursework.ui.look.palettes import Palette
from coursework.ui.look.theme import Themed
from coursework.ui.timers import Timer

LEAST_HEIGHT = "48p"


class Thumbnail(NamedTuple):
    layout: tuple[str, ...]
    cast: dict[str, Sprite]  # what each letter of the layout stands for
    floor: tuple[str, str]
    lines: Sequence[Sequence[Point]] = ()  # measured in squares, across and then down
    line_colour: str = ""


def robot_picture(palette: Palette) -> Thumbnail:
    return Thumbnail(
        ("s....X.", ".......", ".......", "X..R.X.", ".X....."),
        {"s": robot.dot(palette.accent), "X": robot.obstacle(palette.solid), "R": robot.ROBOT},
        (palette.shade, palette.card),
        [[(0.63, 0.5), (1.5, 0.5), (1.5, 3.5), (3.09, 3.5)]],
        palette.soft_accent,
    )


def daleks_picture(_palette: Palette) -> Thumbnail:
    cast = {
        "H": daleks.HEX,
        "m": daleks.magnet_facing(Direction.SOUTH_EAST),
        "n": daleks.magnet_facing(Direction.NORTH_WEST),
        "c": daleks.COIL,
        "k": daleks.CLUMP,
    }
    return Thumbnail(
        ("m......", ".....c.", "...H...", ".k.....", "......n"),
        cast,
        daleks.FLOOR,
    )


def rooms_picture(palette: Palette) -> Thumbnail:
    def room(floor: str) -> Sprite:
        return rooms.room(floor, palette.solid, 2, (), floor)

    doors = [[(x - 0.06, y), (x + 0.06, y)] for x in (1, 2) for y in (0.5, 1.5, 2.5)]
    doors += [[(1.5, y - 0.06), (1.5, y + 0.06)] for y in (1, 2)]
    cast = {
        "N": room(palette.warning_wash) + placed(rooms.NUGGET, 50, 50, 0.4),
        "M": room(palette.shade) + placed(rooms.MINER, 50, 50, 0.66),
        "h": room(palette.shade),
        "r": room(palette.card),
    }
    floor = (palette.card, palette.card)
    return Thumbnail(("NMN", "NhN", "rhr"), cast, floor, doors, palette.soft_solid)


class Preview(tk.Canvas, Themed):
    """Not a Board, whose scrolling, pieces and pointer would only slow the launcher's start."""

    def __init__(self, parent: tk.Misc, picture_in: Callable[[Palette], Thumbnail]) -> None:
        super().__init__(parent, width=1, height=LEAST_HEIGHT, highlightthickness=0)
        self._picture_in = picture_in
        self._images = Images(self)
        self._painter = Timer(self)
        self.bind("<Configure>", lambda _: self._painter.when_idle(self._paint))
        self.restyle()

    def restyle(self) -> None:
        self.configure(background=self.palette.card)
        self.picture = self._picture_in(self.palette)
        if self._images.size:  # it is 0 until the first painting
            self._images.reset(0)
            self._painter.when_idle(self._paint)

    def _paint(self) -> None:
        self.update_idletasks()  # Tk lays a window out in passes, so wait for the last
        rows, cols = len(self.picture.layout), len(self.picture.layout[0])
        width, height = self.winfo_width() - 2, self.winfo_height() - 2  # less the edge
        size = max(1, min(width // cols, height // rows))
        if size != self._images.size:
            self._images.reset(size)
            self._draw(size, cols * size, rows * size)
        self.moveto("all", (width - cols * size) // 2, (height - rows * size) // 2)

    def _draw(self, size: int, width: int, height: int) -> None:
        layout, cast, floor, lines, line_colour = self.picture
        edge = floor[0] if floor[0] == floor[1] else self.palette.border
        self.delete("all")
        self.create_rectangle(-1, -1, width, height, fill=floor[0], outline=edge)
        for row, letters in enumerate(layout):
            for col, letter in enumerate(letters):
                x, y, shade = col * size, row * size, floor[(row + col) % 2]
                if letter in cast:
                    self.create_image(x, y, image=self._images.of(cast[letter], shade), anchor="nw")
                elif shade != floor[0]:
                    self.create_rectangle(x, y, x + size, y + size, fill=shade, width=0)
        for line in lines:
            points = [(x * size, y * size) for x, y in line]
            self.create_line(points, fill=line_colour, width=size // 7)
