"""The Magnet Chase window: it builds the parts, wires them together, and shows the session."""

from __future__ import annotations

from functools import partial

from coursework.core.geometry import Coordinate
from coursework.daleks.game import MUST_TELEPORT, Game, new_game
from coursework.daleks.rules import Action, Outcome, Rules, moves_from, safe_moves
from coursework.daleks.session import Session
from coursework.daleks.turn import in_words
from coursework.daleks.view.audio import Audio
from coursework.daleks.view.board_view import BoardView
from coursework.daleks.view.filing import Filing
from coursework.daleks.view.panel import Panel
from coursework.daleks.view.play import Play
from coursework.daleks.view.scoring import ScoresPage, Scoring
from coursework.ui.look.theme import Tone
from coursework.ui.shell.app_window import AppWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.widgets.columns import Width

HINT = "Keypad, Q W E / A S D / Z X C, arrows, or click"


class DaleksWindow(AppWindow):
    NAME = "Magnet Chase"
    SIZE = (53, 39)
    PANEL_WIDTH = Width(16, 0.42)
    DEMOS = "daleks.view.demos.DEMOS"

    def __init__(self, desktop: Desktop, game: Game | None = None) -> None:
        super().__init__(desktop)
        self.session = session = Session(game or new_game())
        self.scoring = Scoring(self.shell, lambda place: ScoresPage.open(self).list_scores(place))
        self.audio = Audio(self.shell)
        self.play = play = Play(session, self.shell, self.audio.play, self.scoring.offer_place)
        filing = Filing(session, self.shell, self._on_begin)

        self.board = BoardView(self.main)
        self.board.set_listener(self)
        self.board.pack(fill="both", expand=True)
        buttons = (play.hint, play.undo, play.auto)
        self.card = Panel(self.panel, session, self.controls, play.turns, buttons)
        self.card.pack(fill="both", expand=True)

        helps: list[Item] = [play.undo, play.redo, play.hint, play.auto]
        helps += [("Auto speed", play.auto_speeds)]
        teleports = [play.turns[Action.SAFE_TELEPORT], play.turns[Action.TELEPORT]]
        extras = [*self.scoring.items, self.audio.switch]
        self.add_menus(
            filing.file_items,
            ("Game", [*filing.game_items, SEPARATOR, *helps, SEPARATOR, *extras]),
            ("Teleport", [*teleports, SEPARATOR, play.turns[Action.LAST_STAND]]),
            self.demos_menu(),
        )
        self.show()

    @property
    def game(self) -> Game:
        return self.session.game

    def show(self) -> None:
        game, hint = self.game, self.session.hint
        hinted = moves_from(game.position.doctor).get(hint.action) if hint else None
        self.board.show(game, self.session.last_turn, hinted)
        self.board.show_message(
            *self.shell.notice or situation(self.session, self.shell.is_prompting())
        )
        self.card.show()
        self.show_status(HINT, f"Game {game.number} · {self.audio.status}")
        super().show()

    def square_clicked(self, square: Coordinate) -> None:
        self.attempt_if_free(partial(self.play.click, square))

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
            and self.shell.may_discard(self.session.document)
            and self.scoring.may_discard()
        )

    def destroy(self) -> None:
        self.audio.speaker.close()
        super().destroy()


def situation(session: Session, is_prompting: bool) -> tuple[str, Tone]:
    """What to say under the board when there is no news."""
    game = session.game
    if session.is_over:
        return "Caught!" if is_prompting else "Caught! Enter starts a new game.", "error"
    if game.outcome is Outcome.CLEARED:
        return f"Level {game.level:,} cleared!", "success"
    if game.last_stand:
        return "Last stand: here they come…", "warning"
    if session.hint is not None:
        return f"Hint: {in_words(session.hint.action)}, as {session.hint.why}.", "plain"
    if game.rules is Rules.FULL and not safe_moves(game.position):
        return MUST_TELEPORT, "warning"
    return "Lure the magnets into each other.", "plain"
