"""Lines and arrows between the squares of a board."""

from __future__ import annotations

import math
import tkinter as tk
from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.grid.drawing.viewport import Viewport

ARROW_GAP = 0.39  # squares between each end of an arrow and the middle of its square


class Line(NamedTuple):
    start: Coordinate
    end: Coordinate
    colour: str
    arrow: bool


def draw_line(canvas: tk.Canvas, view: Viewport, line: Line) -> None:
    (x, y), (end_x, end_y) = view.centre_of(line.start), view.centre_of(line.end)
    width = max(2, view.size // (30 if line.arrow else 10))
    item = canvas.create_line(x, y, end_x, end_y, fill=line.colour, width=width, tags="line")
    if line.arrow and line.start != line.end:
        share = ARROW_GAP / math.dist(line.start, line.end)
        across, down = (end_x - x) * share, (end_y - y) * share
        canvas.coords(item, x + across, y + down, end_x - across, end_y - down)
        canvas.itemconfigure(item, arrow="last", arrowshape=(3 * width, 4 * width, 1.5 * width))
    else:
        canvas.itemconfigure(item, capstyle="round")
