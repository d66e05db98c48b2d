"""A subject for demos that is a card of names and values, as large as its room allows."""

from __future__ import annotations

import tkinter as tk

from coursework.core.scenes import Scene
from coursework.ui.look.theme import BODY, MONO, Themed, line_height, sized_font, text_width
from coursework.ui.widgets.stage import State, Subject

LARGEST_TEXT = 1.4  # in lines of normal text
SMALLEST_TEXT = 8  # pixels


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
        pixels = round(LARGEST_TEXT * line_height(self))
        while pixels > SMALLEST_TEXT and self._narrowest(pixels) > width:
            pixels = pixels * 9 // 10
        while (bottom := self._draw(pixels, width - 2)) > height - 2 and pixels > SMALLEST_TEXT:
            pixels = pixels * 9 // 10
        canvas.move("all", 1, max(1, (height - bottom) // 2))

    def _names_width(self, pixels: int) -> int:
        font = sized_font(self, MONO, pixels)
        return max((text_width(self, name + " ", font) for name in self.rows if name), default=0)

    def _narrowest(self, pixels: int) -> int:
        """The width that the card needs if no word is to be broken."""
        font = sized_font(self, BODY, pixels)
        words = " ".join(self.rows.values()).split()
        widest = max((text_width(self, word, font) for word in words), default=0)
        return self._names_width(pixels) + widest + 2 * pixels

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
            bottom = write(indent, top + spacing, value, font, ink) + spacing
            if is_new:
                shade(top, bottom, colours.wash)
            top = bottom
        top += spacing
        shade(0, top, colours.card)
        canvas.create_rectangle(0, 0, width, top, outline=colours.solid)
        canvas.delete(*old)
        return top
