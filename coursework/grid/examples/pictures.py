"""Pictures drawn in pegs, with nothing but the Board's public methods.

A picture is the colour of each square that it covers. So a collage of pictures is a picture too,
and can be part of a larger collage.
"""

from __future__ import annotations

from coursework.core.geometry import Coordinate
from coursework.grid.board import Board

Picture = dict[Coordinate, str]
ROWS, COLS = 20, 28


def rectangle(top: int, left: int, height: int, width: int, colour: str) -> Picture:
    rows, cols = range(top, top + height), range(left, left + width)
    return {Coordinate(row, col): colour for row in rows for col in cols}


def circle(row: int, col: int, radius: int, colour: str) -> Picture:
    bounds = rectangle(row - radius, col - radius, 2 * radius + 1, 2 * radius + 1, colour)
    reach = (radius + 0.5) ** 2
    return {
        each: colour for each in bounds if (each.row - row) ** 2 + (each.col - col) ** 2 < reach
    }


def triangle(top: int, middle: int, height: int, colour: str) -> Picture:
    """A triangle that points up."""
    return collage(
        *(rectangle(top + row, middle - row, 1, 2 * row + 1, colour) for row in range(height))
    )


def collage(*pictures: Picture) -> Picture:
    """Later pictures cover earlier ones."""
    return {square: colour for picture in pictures for square, colour in picture.items()}


def draw(board: Board, picture: Picture) -> None:
    """Whatever lies beyond the board's edge is clipped."""
    board.clear()
    for square, colour in picture.items():
        if square.is_within(board.rows, board.cols):
            board.put_peg(square, colour)


BLUE, RED, GREEN, GOLD, BROWN = "#2F66E0", "#D9463A", "#2E9E63", "#F7B52C", "#8A5530"
HOUSE = collage(rectangle(11, 4, 7, 9, BLUE), triangle(5, 8, 6, RED), rectangle(14, 7, 4, 3, GOLD))
TREE = collage(rectangle(13, 19, 5, 1, BROWN), circle(10, 19, 3, GREEN))
GALLERY = {
    "Rectangles": collage(rectangle(2, 2, 9, 13, BLUE), rectangle(8, 11, 9, 22, GOLD)),
    "Circles": collage(circle(9, 9, 7, RED), circle(9, 9, 3, GOLD), circle(16, 25, 6, BLUE)),
    "Triangles": collage(triangle(2, 10, 9, GREEN), triangle(10, 21, 13, BLUE)),
    "Collage": collage(circle(1, 26, 4, GOLD), rectangle(18, -5, 9, 40, GREEN), HOUSE, TREE),
}
