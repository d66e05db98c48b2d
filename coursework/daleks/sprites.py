"""The game's pictures. The characters are the BBC's, and these drawings of them are our own."""

from __future__ import annotations

from coursework.grid.shapes import Sprite, box, cross, disc, mix, placed, polygon, stroke

FLOOR = ("#283243", "#212A39")
DARK = "#10141B"
STEEL = "#C9D3E0"
SKIN = "#F6CFA8"


def dalek(colour: str, lean: float) -> Sprite:
    """A Dalek, whose top is `lean` further to the right than its base."""
    dark, top = mix(colour, DARK, 0.55), 48 + lean
    studs = (
        disc(dark, 48 + lean * (1 - row) / 3 + column * (13 + 3 * row), 63 + 15 * row, 4.5)
        for row in (0, 1)
        for column in (-1, 0, 1)
    )
    return (
        stroke(STEEL, (top, 21), (top + 31, 16), 5),
        disc("#5CD2FF", top + 33, 16, 6),
        stroke(STEEL, (top, 47), (top + 32, 49), 5),
        disc(colour, top, 25, 17),
        polygon(colour, (top - 17, 27), (top + 17, 27), (78, 88), (18, 88)),
        stroke(dark, (top - 16, 31), (top + 16, 31), 4),
        stroke(dark, (top - 18, 40), (top + 17, 40), 4),
        *studs,
        box("#59657A", 14, 86, 82, 95, 3),
    )


DALEK = dalek("#E3AA3C", 0)
SPEEDY = (
    polygon("#FFD9D4", (52, 24), (26, 2), (64, 10)),  # a fin, and lines of speed
    stroke("#FFD9D4", (6, 36), (30, 36), 5),
    stroke("#FFD9D4", (2, 52), (22, 52), 5),
    stroke("#FFD9D4", (3, 68), (15, 68), 5),
    *dalek("#FF5A4F", 12),
)

DOCTOR = (
    box(STEEL, 36, 82, 47, 97, 3),
    box(STEEL, 53, 82, 64, 97, 3),
    stroke("#7FE7FF", (80, 58), (88, 38), 5),
    stroke("#35C08B", (62, 52), (78, 62), 10),
    polygon("#35C08B", (34, 44), (66, 44), (76, 86), (24, 86)),
    disc("#8A5530", 50, 22, 19),
    box(SKIN, 35, 17, 65, 44, 12),
    disc(DARK, 44, 28, 2.6),
    disc(DARK, 56, 28, 2.6),
    stroke("#FF7A66", (36, 46), (64, 46), 9),
    stroke("#FF7A66", (42, 48), (40, 76), 9),
)

WRECK = (
    polygon(
        "#FF7A29", (50, 8), (60, 30), (68, 22), (72, 50), (58, 68), (36, 66), (30, 40), (40, 44)
    ),
    polygon("#FFD23F", (51, 36), (61, 54), (54, 68), (42, 64)),
    stroke(STEEL, (62, 68), (88, 46), 5),
    polygon("#7F8CA1", (6, 92), (24, 62), (38, 70), (52, 58), (70, 68), (94, 92)),
    disc("#4A5568", 32, 81, 4.5),
    disc("#4A5568", 52, 76, 4.5),
    disc("#4A5568", 68, 83, 4.5),
)

CAPTURED = (
    disc("#FF5A4F", 50, 50, 49),
    disc("#4A1518", 50, 50, 43),
    *placed(DOCTOR, 50, 50, 0.8),
    *(
        stroke("#FFD9D4", (x, 12 + abs(x - 50) / 3), (x, 88 - abs(x - 50) / 3), 4)
        for x in (24, 41, 59, 76)
    ),
)

SPARKLE = (
    polygon(
        "#9BEBFF", (50, 0), (58, 42), (100, 50), (58, 58), (50, 100), (42, 58), (0, 50), (42, 42)
    ),
    disc("#FFFFFF", 50, 50, 11),
)
SAFE = (disc("#5ED9A2", 50, 50, 12),)
UNSAFE = cross("#FF8E85", 15, 7)
