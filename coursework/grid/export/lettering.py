"""A small font of pen strokes, because Tk cannot give us the outlines of its own letters.

A glyph is a list of strokes, and a stroke is a run of points, each written as two hex digits. The
first is across, from 0 to 8, and is stretched to the width that the character has on the screen.
The second is down: capitals start at 0, small letters at 3, the baseline is A and tails reach D.
A stroke that starts with ~ bends round its points, and one with a single point is a dot.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator

from coursework.grid.export.outlines import smoothed, strokes
from coursework.grid.export.picture import Words
from coursework.grid.shapes import Shape, disc

DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"
RING, BIG_RING = "~43030A8A8343", "~40000A8A8040"
LEFT_BOWL, RIGHT_BOWL = "~8573030A7A88", "~0513838A1A08"
LETTERS = {
    "A": "0A408A 1777", "B": "~45858A4A 4A0A0040 ~40707545 0545", "C": "~8160000A6A89",
    "D": "3A0A0030 ~30808A3A", "E": "80000A8A 0575", "F": "80000A 0575",
    "G": "~8160000A6A89 898555", "H": "000A 808A 0585", "I": "404A 1070 1A7A", "J": "5058 ~585C0C",
    "K": "000A 70058A", "L": "000A8A", "M": "0A0047808A", "N": "0A008A80", "O": BIG_RING,
    "P": "0A0040 ~40808646 4606", "Q": f"{BIG_RING} 588C", "R": "0A0040 ~40707545 0545 ~45668A",
    "S": "~7150000445868A3A09", "T": "0080 404A", "U": "0006 ~060A8A86 8680", "V": "004A80",
    "W": "002A416A80", "X": "008A 800A", "Y": "004580 454A", "Z": "00800A8A",
    "a": "~14338386 868A 8646 ~46060A6A88", "b": f"000A {RIGHT_BOWL}", "c": "~8463030A6A89",
    "d": f"808A {LEFT_BOWL}", "e": "0686 ~8683030A6A89", "f": "~803033 333A 0383",
    "g": f"{LEFT_BOWL} 8389 ~898D3D1C", "h": "000A ~05238386 868A", "i": "434A 40",
    DOTLESS_I: "434A", "j": "434A ~4A4D0D 40", "k": "000A 73068A", "l": "3038 ~383A7A",
    "m": "030A ~05134346 464A ~45538386 868A", "n": "030A ~05238386 868A", "o": RING,
    "p": f"030D {RIGHT_BOWL}", "q": f"838D {LEFT_BOWL}", "r": "131A ~162383",
    "s": "~7453030646868A3A09", "t": "3137 ~373A8A 0383", "u": "0307 ~070A6A88 838A",
    "v": "034A83", "w": "032A446A83", "x": "038A 830A", "y": "034A 834A ~4A3D1D", "z": "03830A8A",
    "0": BIG_RING, "1": "11404A 1A8A", "2": "~013080840A 0A8A", "3": "~1130808535 ~35858A3A09",
    "4": "6A600787", "5": "701014 ~14848A3A09", "6": "~7000060A8A842406", "7": "00803A",
    "8": "~450500808545 ~45050A8A8545", "9": "~1A8A848000066684",
    "ß": "0A03 ~0300707434 ~34868A3A", "æ": "~0413434A0A0646 4686 ~8683434A7A89",
    "Æ": "0A3080 404A8A 4585 1747", "œ": "~23030A4A4323 4686 ~8683434A7A89",
    "Œ": "8A3A ~3A0A0030 3080 404A 4585", "ø": f"{RING} 820B", "Ø": f"{BIG_RING} 800A",
    "ł": "404A 0684", "Ł": "101A8A 0653", "đ": f"808A {LEFT_BOWL} 4181",
    "Đ": "3A1A1030 ~30808A3A 0545",
}  # fmt: skip
SIGNS = {
    " ": "", ".": "4A", ",": "492C", ":": "44 4A", ";": "44 492C", "!": "4046 4A",
    "?": "~013080844447 4A", "'": "4043", '"': "2023 6063", "`": "3052", "’": "5033", "‘": "3053",
    "“": "1033 5073", "”": "3013 7053", "(": "~60066C", ")": "~20862C", "[": "70202C7C",
    "]": "10606C1C", "{": "~70404616 ~16464C7C", "}": "~10404676 ~76464C1C", "<": "830689",
    ">": "038609", "≤": "820588 0A8A", "≥": "028508 0A8A", "=": "0484 0888", "≠": "0484 0888 622A",
    "+": "0686 424A", "-": "0686", "−": "0686", "–": "0686", "—": "0686", "_": "0C8C",
    "×": "1379 7319", "*": "4046 0185 8105", "/": "800B", "\\": "008B", "|": "404D",
    "#": "402A 705A 1383 0777", "$": "~725101044586893908 404C",
    "%": "701A ~100004343010 ~76565A8A8676",
    "&": "8A23 ~2310606335 ~35060A7A86", "@": "~6453333858 6368 ~688880000C7C", "^": "044084",
    "~": "~06246886", "·": "45", "•": "45", "…": "1A 4A 7A", "°": "~401014747040",
    "£": "~8030353A 0A8A 0565", "€": "~8160101A6A89 0464 0656", "✓": "063981", "✗": "128A 820A",
    "→": "0686 538659", "←": "0686 330639", "↑": "424A 154275", "↓": "424A 174A77",
    "↗": "1A73 337377", "↖": "7A13 531317", "↘": "137A 3A7A76", "↙": "731A 5A1A16",
    "∅": f"{RING} 820B",
}  # fmt: skip
# Accents are placed for a small letter, and raised for a tall one.
ACCENTS = {
    "\u0300": "2051", "\u0301": "6031", "\u0302": "114071", "\u0303": "~01205180",
    "\u0304": "1171", "\u0306": "~104270", "\u0307": "40", "\u0308": "20 60",
    "\u030a": "~402022626040", "\u030b": "4021 8061", "\u030c": "104170",
}  # fmt: skip
TAILS = {"\u0323": "4D", "\u0326": "4C3D", "\u0327": "~4A7C3D", "\u0328": "~7A4C8D"}
GLYPHS = LETTERS | SIGNS | ACCENTS | TAILS
BASELINE = 10
UNIT = 0.066  # of the font's size
PEN, BOLD_PEN, BEARING = 0.088, 0.135, 0.07  # of the font's size


def parts_of(character: str) -> str:
    """A letter and then its accents: "é" is "e" and an acute."""
    parts = " " if character.isspace() else unicodedata.normalize("NFD", character)
    return character if character in GLYPHS else parts.replace("i", DOTLESS_I)


def can_letter(character: str) -> bool:
    return all(part in GLYPHS for part in parts_of(character))


def lettered(words: Words) -> Iterator[Shape]:
    pen = words.size * (BOLD_PEN if words.is_bold else PEN)
    unit = words.size * UNIT
    x = left = words.x
    step, is_tall = 0.0, False
    for character, width in zip(words.text, words.widths, strict=True):
        for part in parts_of(character):
            if part not in ACCENTS and part not in TAILS:  # those go on the letter before
                inset = min(words.size * BEARING + pen / 2, width * 0.3)
                if part in "AVWXYTvwxyfrt_/\\":  # these are open at the sides, and sit closer
                    inset /= 2
                left, step = x + inset, (width - 2 * inset) / 8
                is_tall = part.isupper() or part in "bdfhklt"
            rise = (3.6 if is_tall else 0.6) if part in ACCENTS else 0
            top = words.y - pen / 2 - (BASELINE + rise) * unit
            for run in GLYPHS[part].split():
                digits = [int(digit, 16) for digit in run.lstrip("~")]
                pairs = zip(digits[::2], digits[1::2], strict=True)
                points = [(left + across * step, top + down * unit) for across, down in pairs]
                if len(points) == 1:
                    yield disc(words.colour, *points[0], pen * 0.7)
                yield from strokes(words.colour, smoothed(points) if "~" in run else points, pen)
        x += width
