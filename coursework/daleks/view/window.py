"""The Magnet Chase window: it builds the parts, wires them together, and shows the session."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path

from coursework.core.geometry import Coordinate
from coursework.daleks.game import Game, new_game
from coursework.daleks.puzzles import Puzzle
from coursework.daleks.rules import TELEPORTS, Action, Outcome, moves_from
from coursework.daleks.session import Session
from coursework.daleks.view.audio import Audio
from coursework.daleks.view.board_view import BoardView
from coursework.daleks.view.filing import Filing
from coursework.daleks.view.keys import KEYPAD
from coursework.daleks.view.messages import situation
from coursework.daleks.view.panel import GamePanel, Panel, PuzzlePanel
from coursework.daleks.view.play import Play
from coursework.daleks.view.puzzling import Puzzling
from coursework.daleks.view.scoring import Scoring
from coursework.daleks.view.watching import Watching
from coursework.grid.export.action import save_picture_action
from coursework.marking.view.menu import assignment_menu
from coursework.ui.shell.app_window import AppWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.start import window_class
from coursework.ui.widgets.columns import Width


class DaleksWindow(AppWindow):
    NAME = "Magnet Chase"
    SIZE = (54, 40)
    PANEL_WIDTH = Width(16, 0.42)
    DEMOS = "daleks.view.demos.DEMOS"
    MORE_DEMOS = "grid.examples.windows.ClickWindow"

    def __init__(
        self,
        desktop: Desktop,
        game: Game | None = None,
        puzzle: Puzzle | None = None,
        player: str | None = None,
    ) -> None:
        super().__init__(desktop)
        shell = self.shell
        self.session = session = Session(game or new_game())
        if puzzle is not None:
            session.begin_puzzle(puzzle)
        self.scoring = Scoring(session, shell, self._list_scores)
        self.audio = Audio(shell)
        self.play = play = Play(session, shell, self.audio.play, self.scoring.offer_place)
        self.puzzling = Puzzling(session, shell, self._on_begin)
        watching = Watching(session, shell, self._on_begin)
        filing = Filing(session, shell, self._on_begin)

        self.board = BoardView(self.main)
        self.board.set_listener(self)
        self.board.pack(fill="both", expand=True)
        self.card: Panel | None = None

        helps: list[Item] = [play.undo, play.redo, play.hint, play.auto]
        helps += [("Auto speed", play.auto_speeds)]
        teleports = [play.turns[Action.SAFE_TELEPORT], play.turns[Action.TELEPORT]]
        extras = [*self.scoring.items, self.audio.switch]
        self.add_menus(
            [*filing.file_items, save_picture_action(shell, self.board, "board")],
            ("Game", [*filing.game_items, SEPARATOR, *helps, SEPARATOR, *extras]),
            ("Teleport", [*teleports, SEPARATOR, play.turns[Action.LAST_STAND]]),
            ("Puzzles", self.puzzling.items),
            assignment_menu(shell, "daleks", *watching.items),
            self.demos_menu(),
        )
        shell.keep_recovery_copies("daleks", lambda: session.documents, filing.recover)
        if player is not None:
            watching.watch(Path(player))
        self.show()

    @property
    def game(self) -> Game:
        return self.session.game

    def show(self) -> None:
        session = self.session
        self._show_board()
        self.board.show_message(*self.shell.notice or situation(session, self.shell.is_prompting()))
        self._show_panel()
        letters = [self.controls.key_label(keys[1]) for keys in KEYPAD.values()]
        pad = "{} {} {} / {} {} {} / {} {} {}".format(*letters)
        subject = f"{'Puzzle' if session.puzzle else 'Game'} {self.game.number}"
        self.show_status(f"Keypad, {pad}, arrows, or click", f"{subject} · {self.audio.status}")
        super().show()

    def _show_board(self) -> None:
        game, puzzle = self.game, self.session.puzzle
        hint, turn = self.session.hint, self.session.last_turn
        doctor = game.position.doctor
        close_up = (*puzzle.corners, doctor) if puzzle else ()
        if self.board.view.area_around(close_up) != self.board.wanted_area:
            self.board.close_up(*close_up)
        has_jumped = turn is None or turn.action in TELEPORTS
        hinted = moves_from(doctor).get(hint.action) if hint else None
        self.board.show(game, turn, hinted, spotlight=has_jumped and not puzzle)
        is_between_levels = game.outcome is Outcome.CLEARED and not puzzle
        self.board.show_sign(f"On to level {game.level + 1:,}" if is_between_levels else "")

    def _show_panel(self) -> None:
        card = self._puzzle_card if self.session.puzzle else self._game_card
        if card is not self.card:
            if self.card is not None:
                self.card.pack_forget()
            self.card = card
            card.pack(fill="both", expand=True)
        card.show()

    @cached_property
    def _game_card(self) -> Panel:
        helps = (self.play.hint, self.play.undo, self.play.auto)
        return GamePanel(self.panel, self.session, self.controls, self.play.turns, helps)

    @cached_property
    def _puzzle_card(self) -> Panel:
        helps = (self.play.hint, self.play.undo, self.puzzling.restart)
        turns, choice_of = self.play.turns, self.puzzling.choice_of
        return PuzzlePanel(self.panel, self.session, self.controls, turns, helps, choice_of)

    def square_clicked(self, square: Coordinate) -> None:
        self.attempt_if_free(partial(self.play.click, square))

    def _list_scores(self, new_place: int | None) -> None:
        # It is opened by name, because loading it sooner would slow this window's opening.
        window_class("daleks.view.high_scores.ScoresPage").open(self).list_scores(new_place)

    def _on_begin(self) -> None:
        self.shell.close_prompt()
        self.controls.ignore_held_keys()
        self.play.set_clock()

    def before_demo(self) -> None:
        self.play.stop_clock()

    def after_demo(self) -> None:
        self.play.set_clock()

    def may_close(self) -> bool:
        return (
            super().may_close()
            and self.shell.may_discard(*self.session.documents)
            and self.scoring.may_discard()
        )

    def destroy(self) -> None:
        self.audio.close()
        self.session.stop_watching()
        super().destroy()
