"""The window that lists the ten best scores."""

from __future__ import annotations

from coursework.core.errors import InputError
from coursework.daleks.storage import scores
from coursework.ui.look.theme import PAD, line_height
from coursework.ui.shell.base_window import BaseWindow
from coursework.ui.shell.pages import Page


class ScoresPage(Page):
    NAME = "High scores"
    SIZE = (34, 24)
    SMALLEST = (30, 16)

    def __init__(self, owner: BaseWindow) -> None:
        super().__init__(owner)
        self.view.text.bind("<Configure>", lambda _: self.restyle())

    def list_scores(self, new_place: int | None = None) -> None:
        self.view.clear()
        self.view.write("High scores\n", "title")
        try:
            entries = scores.read_scores()
        except InputError as error:
            self.view.write(str(error), "error")
            return
        if entries:
            self.view.write("\t\tNAME\tSCORE\tLEVEL\tGAME\n", "heading")
        else:
            self.view.write("None yet. Finish a game under the full rules, without help.", "quiet")
        for place, (name, score, level, number) in enumerate(entries, 1):
            row = f"\t{place}\t{name}\t{score:,}\t{level:,}\t{number}\n"
            self.view.write(row, "success" if place == new_place else "")

    def restyle(self) -> None:
        """The figures line up from the right, so that they are in view at any size."""
        super().restyle()
        line = line_height(self)
        right = max(self.view.text.winfo_width() - 2 * self.winfo_pixels(PAD), 16 * line)
        figures = [word for lines in (9, 5, 0) for word in (right - lines * line, "right")]
        self.view.text.configure(tabs=(line + 4, "right", 2 * line, "left", *figures), wrap="none")
