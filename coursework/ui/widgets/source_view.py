"""Python or Java source, coloured, with the line that just ran and the next one marked."""

from __future__ import annotations

import keyword
import re
import tkinter as tk
from collections.abc import Iterator
from functools import partial

from coursework.core.scenes import Listing
from coursework.ui.look.theme import GAP, MONO, SMALL, line_height, sized_font, text_width
from coursework.ui.widgets.basic import set_visible
from coursework.ui.widgets.textview import CodeView

STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
PYTHON_COMMENT = r"#[^\n]*|'''.*?'''|" + r'""".*?"""'  # docstrings look like comments too
JAVA_COMMENT = r"//[^\n]*|/\*.*?\*/"
JAVA_KEYWORDS = """
    abstract boolean break case catch char class continue default do double else enum extends false
    final finally float for if implements import instanceof int interface long new null package
    private protected public return static super switch this throw throws true try var void while
"""
INDENT = 4  # spaces
GUTTER = 3  # spaces, for the pointer
LINE_GAP = 2  # pixels
LARGER, SMALLER = (1.25, 1.1, 0.95, 0.85), 0.58  # sizes of type, in lines of normal text
FEWEST_LINES = 5
ROOM_FOR_A_HEADING = 7  # lines of normal text
DEEPEST = 5  # indents
POINTER = "►"
# The bands and the pointer lie on the code's background, which is dark in every theme.
BLUE_BAND, RED_BAND, YELLOW = "#27407A", "#6E2024", "#FFD23F"


class SourceView(CodeView):
    def __init__(self, parent: tk.Misc, enlarges: bool = True) -> None:
        """Unless it `enlarges` short code, its type keeps one size from listing to listing."""
        self._larger_sizes = LARGER if enlarges else ()
        super().__init__(parent)
        self.listing = Listing("", "")
        self.text.configure(padx=0, spacing3=LINE_GAP, tabstyle="wordprocessor")
        self.text.bind("<Configure>", lambda _: self._fit(), add=True)
        self.bind("<Configure>", self._make_room)

    def show(self, listing: Listing) -> None:
        old, self.listing = self.listing, listing
        if (listing.title, listing.source) != (old.title, old.source):
            self.heading.show(listing.title)
            self._write_source()
            self._fit()
        self._mark_lines()
        self._reveal_marks()

    @property
    def marked_lines(self) -> list[int]:
        """The rows of the text that are marked, with the one that matters most last."""
        listing = self.listing
        return self._rows(listing.just_ran, listing.chosen, listing.next, listing.failed)

    def restyle(self) -> None:
        super().restyle()
        text, palette = self.text, self.palette
        for tag, colour in (("band", BLUE_BAND), ("failed", RED_BAND)):
            text.tag_configure(tag, background=colour, lmargincolor=colour, rmargincolor=colour)
        text.tag_configure("skipped", foreground=palette.disabled)
        text.tag_configure("pointer", foreground=YELLOW)
        text.tag_configure("note", foreground=palette.code_text)
        text.tag_raise("sel")
        self._fit()

    def _write_source(self) -> None:
        source = self.listing.source.expandtabs(INDENT) + "\n"
        self.clear()
        self.write_all(coloured(source, is_java=self.listing.title.endswith(".java")))
        # A long line wraps to the right of its own start, so that the indentation still reads.
        for row, line in enumerate(source.split("\n"), 1):
            depth = min((len(line) - len(line.lstrip())) // INDENT, DEEPEST)
            self.text.tag_add(f"depth{depth}", f"{row}.0", f"{row}.end")

    def _mark_lines(self) -> None:
        text, listing = self.text, self.listing
        text.configure(state="normal")
        for tag in ("pointer", "note"):
            while found := text.tag_nextrange(tag, "1.0"):
                text.delete(*found)

        notes: dict[int, list[str]] = {}
        for note, line in (
            ("just ran", listing.just_ran),
            ("next", listing.next),
            ("stopped here", listing.failed),
        ):
            for row in self._rows(line):
                notes.setdefault(row, []).append(note)
        for row, words in notes.items():
            # The spaces do not break, so a note that has no room goes whole onto a new line.
            note = ", ".join(words).replace(" ", "\N{NO-BREAK SPACE}")
            text.insert(f"{row}.end", f"\t{note}", (*text.tag_names(f"{row}.0"), "note"))
        for row in self._rows(listing.next, listing.chosen):
            text.insert(f"{row}.0", f"{POINTER}\t", ("all", "pointer"))
        text.configure(state="disabled")

        for tag, rows in (
            ("band", self._rows(listing.just_ran, listing.chosen)),
            ("failed", self._rows(listing.failed)),
            ("skipped", self._rows(*listing.skipped)),
        ):
            text.tag_remove(tag, "1.0", "end")
            for row in rows:
                text.tag_add(tag, f"{row}.0", f"{row + 1}.0")

    def _rows(self, *lines: int | None) -> list[int]:
        """Where some lines of the file are in the text. Those outside the listing are left out."""
        count = self.listing.source.count("\n") + 1
        rows = [line - self.listing.first_line + 1 for line in lines if line is not None]
        return [row for row in rows if 1 <= row <= count]

    def _make_room(self, event: tk.Event[SourceView]) -> None:
        set_visible(self.heading, event.height > ROOM_FOR_A_HEADING * line_height(self))

    def _fit(self) -> None:
        text, width = self.text, self.text.winfo_width()
        if width <= 1:  # not on the screen yet
            return
        font = self._best_font()
        space = text_width(self, " ", font)
        gutter, margin = GUTTER * space, self._bar.winfo_reqwidth() + space
        notes_end = max(width - margin - 1, gutter + 1)
        text.configure(font=font, tabs=(gutter, "left", notes_end, "right"))
        text.tag_configure("all", lmargin1=gutter, rmargin=margin)
        text.tag_configure("note", font=min(font, SMALL, key=partial(line_height, self)))
        text.tag_configure("pointer", lmargin1=space)
        for depth in range(DEEPEST + 1):
            text.tag_configure(f"depth{depth}", lmargin2=gutter + (depth * INDENT + 2) * space)
        # An empty last line lets long code scroll by whole lines. Short code has no use for it.
        is_short = self.listing.source.count("\n") < self._lines_that_fit(font)
        text.tag_add("last", "end - 1 char")
        text.tag_configure("last", font=sized_font(self, MONO, 1) if is_short else font, spacing3=0)
        self._reveal_marks()

    def _best_font(self) -> str:
        """Short code is enlarged to fill the view. Large type shrinks to show a few lines."""
        lines = self.listing.source.expandtabs(INDENT).split("\n")
        characters = GUTTER + max(map(len, lines)) + 2
        width = self.text.winfo_width() - text_width(self, " just ran", SMALL)
        for size in self._larger_sizes:
            font = sized_font(self, MONO, round(size * line_height(self)))
            is_whole = len(lines) <= self._lines_that_fit(font)
            if is_whole and characters * text_width(self, " ", font) <= width:
                return font
        if self._lines_that_fit(MONO) >= FEWEST_LINES:
            return MONO
        at_least = line_height(self, "TkMenuFont") * 0.7  # the View menu does not enlarge this font
        return sized_font(self, MONO, round(max(SMALLER * line_height(self), at_least)))

    def _lines_that_fit(self, font: str) -> int:
        height = self.text.winfo_height() - 2 * self.winfo_pixels(GAP)
        return max(1, height // (line_height(self, font) + LINE_GAP))

    def _reveal_marks(self) -> None:
        """Tk's own `see` would leave lines cut in half, so this scrolls by whole ones."""
        text, rows = self.text, self.marked_lines
        if not rows or text.winfo_width() <= 1:
            return
        room = self._lines_that_fit(text["font"])
        if max(rows) - min(rows) >= room or self._span(min(rows), max(rows)) > room:
            rows = rows[-1:]
        first, last, top = f"{min(rows)}.0", f"{max(rows)}.end", text.index("@0,0")
        bottom = f"{top} + {room} display lines"
        if text.compare(first, "<", top) or text.compare(last, ">=", bottom):
            spare = max(0, room - self._span(min(rows), max(rows)))
            top = f"{first} - {(spare + 1) // 2} display lines"
        lowest = f"end - 1 char - {room} display lines"
        text.yview(lowest if text.compare(top, ">", lowest) else top)

    def _span(self, first: int, last: int) -> int:
        """How many lines on the screen some rows take, as they are wrapped."""
        ends = f"{first}.0", f"{last + 1}.0"
        return int(self.tk.call(self.text, "count", "-displaylines", *ends))


def coloured(source: str, is_java: bool) -> Iterator[tuple[str, str]]:
    """The source in pieces, each with the tag that colours it."""
    comment = JAVA_COMMENT if is_java else PYTHON_COMMENT
    keywords = "|".join(JAVA_KEYWORDS.split() if is_java else keyword.kwlist)
    pattern = rf"(?P<comment>{comment})|(?P<result>{STRING})|(?P<keyword>\b(?:{keywords})\b)"
    end = 0
    for match in re.finditer(pattern, source, re.DOTALL):
        yield source[end : match.start()], "plain"
        yield match[0], match.lastgroup or ""
        end = match.end()
    yield source[end:], "plain"
