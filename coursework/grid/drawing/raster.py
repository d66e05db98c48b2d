"""Turning a sprite into pixels with smooth edges, which Tk's canvas cannot do for itself.

The shapes are painted on a grid four times as fine as the picture, as one byte a sample that
says which shape is on top. Each pixel is then the average of its 4×4 block of samples.
"""

from __future__ import annotations

import math
import struct
import zlib
from functools import lru_cache

from coursework.grid.shapes import Point, Shape, Sprite

FINE = 4  # samples along a pixel's side


@lru_cache(maxsize=64)
def png_of(sprite: Sprite, size: int, background: str | None = None) -> bytes:
    """A sprite as a PNG file, `size` pixels square. With no background it is transparent."""
    return png_file(rasterise(sprite, size, background), compression=0)


def png_file(rows: list[bytes], compression: int) -> bytes:
    header = struct.pack(">IIBB3x", len(rows[0]) // 4, len(rows), 8, 6)  # 8 bits each of RGBA
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), compression)  # 0: unfiltered
    chunks = (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4, "big") + chunk + zlib.crc32(chunk).to_bytes(4, "big")
        for chunk in chunks
    )


def rasterise(sprite: Sprite, size: int, background: str | None = None) -> list[bytes]:
    """The rows of a picture, with a red, green, blue and alpha byte for each pixel."""
    colours = list(dict.fromkeys([background, *(shape.colour for shape in sprite)]))
    side = size * FINE
    samples = bytearray(side * side)
    for shape in sprite:
        paint = bytes([colours.index(shape.colour)]) * side
        for start, end in spans(shape, side):
            samples[start:end] = paint[: end - start]

    blend = Blender(colours).__getitem__
    rows: list[bytes] = []
    previous = None
    for top in range(0, len(samples), side * FINE):
        band = samples[top : top + side * FINE]
        if band != previous:  # straight sides make many rows alike
            row, previous = b"".join(map(blend, blocks_of(band, size))), band
        rows.append(row)
    return rows


def blocks_of(band: bytearray, size: int) -> tuple[bytes, ...]:
    """The samples of each pixel, from the four lines that run through a row of pixels."""
    side = size * FINE
    woven = bytearray(len(band))
    for line in range(FINE):
        woven[line::FINE] = band[line * side : (line + 1) * side]
    return struct.unpack(f"{FINE * FINE}s" * size, woven)


class Blender(dict[bytes, bytes]):
    """The colour of each block of samples, worked out the first time that it is met."""

    def __init__(self, colours: list[str | None]) -> None:
        # Four tables, for `translate` to turn each sample into its red, green, blue or alpha.
        table = bytes.fromhex("".join(f"{each[1:]}FF" if each else "00" * 4 for each in colours))
        self._tables = [table[part::4].ljust(256) for part in range(4)]

    def __missing__(self, block: bytes) -> bytes:
        red, green, blue, alpha = map(sum, map(block.translate, self._tables))
        painted = alpha // 255 or 1
        pixel = bytes((red // painted, green // painted, blue // painted, alpha // len(block)))
        self[block] = pixel
        return pixel


@lru_cache(maxsize=64)
def spans(shape: Shape, side: int) -> list[tuple[int, int]]:
    """The runs of samples inside a shape: on each line, from one edge crossing to the next."""
    points = outline(shape, side / 100)
    crossings = []
    for (x, y), (next_x, next_y) in zip(points, points[1:] + points[:1], strict=True):
        if y > next_y:
            x, y, next_x, next_y = next_x, next_y, x, y
        first, last = max(round(y), 0), min(round(next_y), side)
        if first < last:
            slope = (next_x - x) / (next_y - y)
            x += (first + 0.5 - y) * slope + 0.5
            for line_start in range(first * side, last * side, side):
                crossings.append(line_start + (0 if x < 0 else side if x > side else int(x)))
                x += slope
    crossings.sort()
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def outline(shape: Shape, scale: float) -> list[Point]:
    """The shape's edge as a polygon, in samples."""
    corners = [(x * scale, y * scale) for x, y in shape.corners]
    radius = shape.radius * scale
    if not radius:
        return corners
    points = []
    for across, down in compass_points(4 * math.ceil(math.sqrt(radius))):
        # In each direction the edge lies one radius beyond the corner that is furthest that way.
        _, x, y = max([(x * across + y * down, x, y) for x, y in corners])
        points.append((x + radius * across, y + radius * down))
    return points


@lru_cache
def compass_points(count: int) -> list[Point]:
    """Evenly spaced directions. None is exactly upright or level, which keeps boxes square."""
    angles = (math.tau * (index + 0.5) / count for index in range(count))
    reach = 1 / math.cos(math.pi / count)  # so that the sides, not the corners, touch the circle
    return [(reach * math.cos(angle), reach * math.sin(angle)) for angle in angles]
