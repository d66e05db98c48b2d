"""Asking for a name when a game earns a place, and the window that lists the best ten."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from coursework.core.errors import InputError
from coursework.daleks import scores
from coursework.daleks.game import Game
from coursework.ui import dialogs
from coursework.ui.pages import Page
from coursework.ui.theme import PAD, line_height

if TYPE_CHECKING:
    from coursework.daleks.view.window import DaleksWindow


class ScoresPage(Page):
    NAME = "High scores"
    SIZE = (34, 24)
    SMALLEST = (30, 16)

    def __init__(self, owner: DaleksWindow) -> None:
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


def earns_place(game: Game) -> bool:
    try:
        entries = scores.read_scores()
    except InputError:  # the player hears about it when there is a name to add
        entries = []
    return scores.earns_place(game, entries)


def ask_name(window: DaleksWindow, game: Game) -> None:
    question = f"{game.score:,} points earns a place among the ten best. What is your name?"
    window.prompt.ask(question, window.player_name, partial(add_name, window, game))


def add_name(window: DaleksWindow, game: Game, text: str) -> None:
    window.player_name = scores.checked_name(text)
    try:
        scores.read_scores()
    except InputError as error:
        detail = f"{error}\nThe old file will be kept under another name."
        if not dialogs.confirm(window, "Start a new score list?", detail, "Start afresh"):
            raise
        scores.set_aside()
    place = scores.add_score(window.player_name, game)
    window.unlisted.remove(game)
    if place is None:
        window.tell("The list already has a better score for you in this game, or ten better.")
    ScoresPage.open(window).list_scores(place)
