"""The Magnet Chase window: it lays out the parts, and shows each of them the current game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.daleks import rules
from coursework.daleks.game import MUST_TELEPORT, Game, new_game
from coursework.daleks.rules import Outcome, Rules, safe_moves
from coursework.daleks.view.audio import Audio
from coursework.daleks.view.board_view import STEP_SECONDS, BoardView
from coursework.daleks.view.filing import Filing
from coursework.daleks.view.panel import Panel
from coursework.daleks.view.play import Play
from coursework.daleks.view.scoring import Scoring
from coursework.ui.look.theme import Tone
from coursework.ui.shell.app_window import AppWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.widgets.columns import Width

if TYPE_CHECKING:
    from coursework.core.scenes import Scene
    from coursework.daleks.scenes import Moment

HINT = "Keypad, Q W E / A S D / Z X C, arrows, or click"
DEMO_STEP_SECONDS = 0.35  # slow enough for a class to see a coil's two steps


class DaleksWindow(AppWindow["Moment"]):
    NAME = "Magnet Chase"
    SIZE = (53, 39)
    PANEL_WIDTH = Width(16, 0.42)
    CODE_UNDER_PANEL = True  # twenty rows of squares need all the height

    def __init__(self, desktop: Desktop, game: Game | None = None) -> None:
        super().__init__(desktop)
        self.scoring = Scoring(self)
        self.audio = Audio(self)
        self.play = play = Play(self, game or new_game())
        self.filing = Filing(self)

        self.board = BoardView(self.main)
        self.board.set_listener(self)
        self.board.pack(fill="both", expand=True)
        self.card = Panel(self.panel, self.controls, play)
        self.card.pack(fill="both", expand=True)

        helps: list[Item] = [
            play.undo,
            play.redo,
            play.hint,
            play.auto,
            ("Auto speed", play.auto_speeds),
        ]
        teleports: list[Item] = [
            play.turns[rules.Action.SAFE_TELEPORT],
            play.turns[rules.Action.TELEPORT],
        ]
        extras: list[Item] = [*self.scoring.items, self.audio.switch]
        self.add_menus(
            self.filing.file_items,
            ("Game", [*self.filing.game_items, SEPARATOR, *helps, SEPARATOR, *extras]),
            ("Teleport", [*teleports, SEPARATOR, play.turns[rules.Action.LAST_STAND]]),
            self.demos_menu(),
        )
        self.show()

    @property
    def game(self) -> Game:
        return self.play.game if self.scene_state is None else self.scene_state.game

    def show(self) -> None:
        game = self.game
        turn, self.play.turn = self.play.turn, None
        self.board.pace = DEMO_STEP_SECONDS if self.in_demo else STEP_SECONDS
        self.board.show(game, turn, self.play.hinted)
        is_free = not (self.in_demo or self.is_prompting())
        text, tone = self.notice or situation(game, is_free)
        self.board.show_message(text, tone)
        self.card.show(game, self.in_demo)
        self.show_status(HINT, f"Game {game.number} · {self.audio.status}")
        super().show()

    def before_action(self) -> None:
        super().before_action()
        self.play.hinted = None

    def show_error(self, error: InputError) -> None:
        super().show_error(error)
        self.play.is_auto = False  # or its next move would wipe the message away

    def square_clicked(self, square: Coordinate) -> None:
        self.attempt_if_free(partial(self.play.click, square))

    def may_close(self) -> bool:
        return super().may_close() and self.filing.may_discard() and self.scoring.may_discard()

    def destroy(self) -> None:
        self.audio.speaker.close()
        super().destroy()

    # Demos

    @staticmethod
    def scenes() -> Sequence[Scene[Moment]]:
        from coursework.daleks.scenes import SCENES

        return SCENES

    def play_demo(self, scene: Scene[Moment]) -> None:
        from coursework.daleks.scenes import stage_of

        super().play_demo(scene)
        self.board.close_up(*stage_of(scene))  # so that the back row can see

    def enter_scene(self, state: Moment, animate: bool) -> None:
        super().enter_scene(state, animate)
        self.card.pack_configure(fill="x", anchor="n")  # without its buttons it is short
        self.play.pause()
        self.play.turn = state.turn if animate else None
        if state.refusal:
            self.tell(state.refusal, "warning")

    def leave_scene(self) -> None:
        super().leave_scene()
        self.board.close_up()
        self.card.pack_configure(fill="both")
        self.play.resume()


def situation(game: Game, is_free: bool) -> tuple[str, Tone]:
    """What to say under the board when there is no news. Advice is for a free player."""
    if game.outcome is Outcome.CAPTURED:
        return "Caught! Enter starts a new game." if is_free else "Caught!", "error"
    if game.outcome is Outcome.CLEARED:
        return f"Level {game.level:,} cleared!", "success"
    if game.last_stand:
        return "Last stand: here they come…", "warning"
    if game.rules is Rules.FULL and not safe_moves(game.position):
        return MUST_TELEPORT, "warning"
    return "Lure the magnets into each other." if is_free else f"Level {game.level:,}", "plain"
