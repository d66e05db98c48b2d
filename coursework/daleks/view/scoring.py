"""Putting a finished game on the score list, under its player's name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from coursework.core.errors import InputError
from coursework.daleks.game import Game
from coursework.daleks.session import Session
from coursework.daleks.storage import scores
from coursework.ui.shell.actions import UserAction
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
