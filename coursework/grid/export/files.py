"""A picture as an SVG file, with real text, or as a PNG that our own rasteriser draws."""

from __future__ import annotations

import html
import math
import tkinter as tk
from collections import defaultdict
from itertools import product
from pathlib import Path

from coursework.core.errors import InputError
from coursework.core.files import write_bytes, write_text
from coursework.core.jobs import Job
from coursework.grid.drawing.raster import png_file, rasterise
from coursework.grid.export.lettering import can_letter, lettered
from coursework.grid.export.outlines import Bounds, moved
from coursework.grid.export.picture import CanvasPicture, Words, picture_of
from coursework.grid.shapes import Shape

LONGER_SIDE = 1920  # pixels, which is as wide as a slide
TILE = 64  # pixels. The rasteriser draws squares, of at most 256 colours each.


def save_picture(widget: tk.Misc, path: Path) -> Job[None]:
    picture, kind = picture_of(widget), path.suffix.lower()
    if kind == ".svg":
        write_text(path, svg_of(picture))
    elif kind == ".png":
        write_bytes(path, (yield from png_of_picture(picture)))
    else:
        raise InputError("A picture's name must end in .png or .svg.", path.name)


def svg_of(picture: CanvasPicture) -> str:
    left, top, right, bottom = picture.bounds
    width, height = number(right - left), number(bottom - top)
    elements = [
        svg_text(mark._replace(x=mark.x - left, y=mark.y - top))
        if isinstance(mark, Words)
        else svg_shape(moved(mark, -left, -top))
        for mark in picture.marks
    ]
    start = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round" '
        'fill-rule="evenodd" xml:space="preserve">'
    )
    return "\n".join([start, *elements, "</svg>\n"])


def svg_shape(shape: Shape) -> str:
    colour, corners, radius = shape
    if len(set(corners)) == 1:
        x, y = map(number, corners[0])
        return f'<circle cx="{x}" cy="{y}" r="{number(radius)}" fill="{colour}"/>'
    points = " ".join(f"{number(x)},{number(y)}" for x, y in corners)
    edge = ""
    if radius:
        edge = f' stroke="{colour}" stroke-width="{number(2 * radius)}"'
    elif len({x for x, _ in corners}) == len({y for _, y in corners}) == 2 < len(corners) - 1:
        edge = ' shape-rendering="crispEdges"'  # or a hairline shows between boxes that touch
    return f'<polygon points="{points}" fill="{colour}"{edge}/>'


def svg_text(words: Words) -> str:
    """`textLength` keeps the words in their place on a computer that has other fonts."""
    text = "".join(each if each.isprintable() or each > "\x9f" else " " for each in words.text)
    family = html.escape(f"'{words.family}', {'monospace' if words.is_fixed else 'sans-serif'}")
    return (
        f'<text x="{number(words.x)}" y="{number(words.y)}" fill="{words.colour}" '
        f'font-family="{family}" font-size="{number(words.size)}" '
        f'font-weight="{"bold" if words.is_bold else "normal"}" '
        f'textLength="{number(sum(words.widths))}" lengthAdjust="spacingAndGlyphs">'
        f"{html.escape(text)}</text>"
    )


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def png_of_picture(picture: CanvasPicture) -> Job[bytes]:
    left, top, right, bottom = picture.bounds
    scale = max(1, LONGER_SIDE / max(right - left, bottom - top))
    width, height = round((right - left) * scale), round((bottom - top) * scale)
    tiles = defaultdict(list)
    for shape in shapes_of(picture):
        shape = moved(shape, -left * scale, -top * scale, scale)
        reach = Bounds.of(shape.corners, shape.radius + 1)
        first_col, first_row, last_col, last_row = (math.floor(edge / TILE) for edge in reach)
        for row, col in product(range(first_row, last_row + 1), range(first_col, last_col + 1)):
            tiles[row, col].append(shape)

    paper = picture.marks[0].colour
    lines: list[bytes] = []
    for row in range(math.ceil(height / TILE)):
        band = []
        for col in range(math.ceil(width / TILE)):
            sprite = tuple(
                moved(each, -col * 100, -row * 100, 100 / TILE) for each in tiles[row, col]
            )
            band.append(rasterise(sprite, TILE, paper))
            yield row * TILE / height
        lines += (b"".join(parts)[: 4 * width] for parts in zip(*band, strict=True))
    return png_file(lines[:height], compression=6)


def shapes_of(picture: CanvasPicture) -> list[Shape]:
    shapes: list[Shape] = []
    for mark in picture.marks:
        if not isinstance(mark, Words):
            shapes.append(mark)
        elif missing := [character for character in mark.text if not can_letter(character)]:
            raise InputError(
                f"A PNG has only Latin letters and the usual signs, and no “{missing[0]}”. "
                "Give the picture a name that ends in .svg, which holds any text."
            )
        else:
            shapes += lettered(mark)
    return shapes
