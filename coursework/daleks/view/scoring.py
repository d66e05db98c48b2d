"""The window of the ten best scores, and putting a finished game on it under its player's name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from coursework.core.errors import InputError
from coursework.daleks.game import Game
from coursework.daleks.session import Session
from coursework.daleks.storage import scores
from coursework.ui.look.theme import PAD, line_height
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.base_window import BaseWindow
from coursework.ui.shell.pages import Page
from coursework.ui.shell.services import Shell


class Scoring:
    def __init__(
        self, session: Session, shell: Shell, show_list: Callable[[int | None], object]
    ) -> None:
        self._session, self._shell, self._show_list = session, shell, show_list
        # Games that have earned a place, each with the save that it was restored from, if any.
        self._nameless: list[tuple[Game, Game | None]] = []
        self._last_name = ""
        self.items = [
            UserAction("High scores", partial(show_list, None), "F4", passive=True),
            UserAction("Add my score…", self._ask_name, when=lambda: bool(self._nameless)),
        ]

    def offer_place(self) -> None:
        game = self._session.game
        try:
            entries = scores.read_scores()
        except InputError:  # the player hears about it when there is a name to add
            entries = []
        if scores.earns_place(game, entries):
            self._nameless.append((game, self._session.restored_from))
            self._ask_name()

    def may_discard(self) -> bool:
        detail = "It has earned a place on the list, but has no name yet."
        return not self._nameless or self._shell.confirm("Lose your score?", detail, "Close")

    def _ask_name(self) -> None:
        game, restored_from = self._nameless[-1]
        question = f"{game.score:,} points earns a place among the ten best. What is your name?"
        self._shell.prompt(question, self._last_name, partial(self._add, game, restored_from))

    def _add(self, game: Game, restored_from: Game | None, name: str) -> None:
        self._last_name = scores.checked_name(name)
        try:
            scores.read_scores()
        except InputError as error:
            detail = f"{error}\nThe old file will be kept under another name."
            if not self._shell.confirm("Start a new score list?", detail, "Start afresh"):
                raise
            scores.set_aside()
        place = scores.add_score(self._last_name, game, restored_from)
        self._nameless.remove((game, restored_from))
        if place is None:
            news = "The list already has a better score for you in this game, or ten better."
            self._shell.tell(news)
        self._show_list(place)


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
