"""A subject for demos that is a card of names and values, as large as its room allows."""

from __future__ import annotations

import re
import tkinter as tk

from coursework.core.scenes import Scene
from coursework.ui.look.theme import BODY, MONO, Themed, line_height, sized_font, text_width
from coursework.ui.widgets.stage import State, Subject

LARGEST_TEXT, USUAL_TEXT = 1.4, 0.75  # in lines of normal text
SMALLEST_TEXT = 8  # pixels
JOINT = re.compile(r"(?<=\w)(?=\.[a-z]|\([^)])")


class Facts(Subject[State], Themed):
    NEEDS = (12, 6)

    def __init__(self, parent: tk.Misc, scene: Scene[State]) -> None:
        super().__init__(parent, scene)
        self.heading = ""
        self.rows: dict[str, str] = {}
        self.changed: set[str] = set()
        self.canvas = tk.Canvas(self, highlightthickness=0)
        self.canvas.pack(fill="both", expand=True)
        self.canvas.bind("<Configure>", lambda _: self.restyle())

    def facts(self, state: State) -> tuple[str, dict[str, str]]:
        """The card's heading, and the value of each name."""
        raise NotImplementedError

    def show(self, state: State, animate: bool) -> None:
        heading, rows = self.facts(state)
        is_the_same_thing = animate and heading == self.heading
        self.changed = {name for name in rows if rows[name] != self.rows.get(name)}
        if not is_the_same_thing:
            self.changed.clear()
        self.heading, self.rows = heading, rows
        self.restyle()

    def restyle(self) -> None:
        canvas = self.canvas
        canvas.configure(background=self.palette.window)
        width, height = canvas.winfo_width(), canvas.winfo_height()
        if width <= 1:  # not on the screen yet
            return
        # Large type shrinks rather than wrap. Usual type wraps, and shrinks only if it is too tall.
        pixels, usual = (round(size * line_height(self)) for size in (LARGEST_TEXT, USUAL_TEXT))
        lines = "\n".join(self.rows.values()).split("\n")
        while pixels > usual and not all(self._fits(line, pixels, width) for line in lines):
            pixels = pixels * 9 // 10
        while (bottom := self._draw(pixels, width - 2)) > height - 2 and pixels > SMALLEST_TEXT:
            pixels = pixels * 9 // 10
        canvas.move("all", 1, max(1, (height - bottom) // 2))

    def _names_width(self, pixels: int) -> int:
        font = sized_font(self, MONO, pixels)
        return max((text_width(self, name + " ", font) for name in self.rows if name), default=0)

    def _fits(self, text: str, pixels: int, width: int) -> bool:
        """Would a value fit on one line, even in bold?"""
        needed = text_width(self, text, sized_font(self, BODY, pixels, bold=True))
        return self._names_width(pixels) + needed + 2 * pixels <= width

    def _broken(self, value: str, pixels: int, width: int) -> str:
        """Tk would break a long call in the middle of a name, so break it at a dot or a bracket."""

        def broken(word: re.Match[str]) -> str:
            return word[0] if self._fits(word[0], pixels, width) else JOINT.sub("\n", word[0])

        return re.sub(r"\S+", broken, value)

    def _draw(self, pixels: int, width: int) -> int:
        """Draw the card from the top left corner, and return its height."""
        canvas, colours = self.canvas, self.palette
        side, spacing = pixels * 2 // 3, pixels // 6
        plain, bold = sized_font(self, BODY, pixels), sized_font(self, BODY, pixels, bold=True)
        fixed = sized_font(self, MONO, pixels)

        def ascent(font: str) -> int:
            return int(self.tk.call("font", "metrics", font, "-ascent"))

        def write(x: int, top: int, text: str, font: str, colour: str) -> int:
            item = canvas.create_text(x, top, text=text, font=font, fill=colour, anchor="nw")
            canvas.itemconfigure(item, width=max(1, width - side - x))
            return canvas.bbox(item)[3]

        def shade(top: int, bottom: int, colour: str) -> None:
            canvas.tag_lower(canvas.create_rectangle(0, top, width, bottom, fill=colour, width=0))

        old = canvas.find_all()  # deleted last, or Tk would unload their fonts and load them again
        top = write(side, 2 * spacing, self.heading, bold, colours.text) + 2 * spacing
        shade(0, top, colours.shade)
        top += spacing
        indent = side + self._names_width(pixels)
        for name, value in self.rows.items():
            is_new = name in self.changed
            write(side, top + spacing + ascent(plain) - ascent(fixed), name, fixed, colours.quiet)
            font, ink = (bold, colours.accent) if is_new else (plain, colours.text)
            bottom = write(indent, top + spacing, self._broken(value, pixels, width), font, ink)
            bottom += spacing
            if is_new:
                shade(top, bottom, colours.wash)
            top = bottom
        top += spacing
        shade(0, top, colours.card)
        canvas.create_rectangle(0, 0, width, top, outline=colours.solid)
        canvas.delete(*old)
        return top
