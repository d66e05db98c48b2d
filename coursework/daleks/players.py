"""Students' players, which run in the probe's child so that nothing they do can stop us."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path

from coursework.core.console import note
from coursework.core.errors import InputError
from coursework.core.text import excerpt
from coursework.daleks.autoplay import PlayerError, choice_of
from coursework.daleks.game import Game
from coursework.daleks.rules import Action, Position
from coursework.probe.calls import show
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.probe import Probe
from coursework.probe.snapshot import Constant
from coursework.probe.submission import open_submission

SECONDS_A_MOVE = 1
FUNCTION = "player"


class StudentPlayer:
    """A player made of a file. If the file has no player that can be run, that is an InputError."""

    def __init__(self, path: Path) -> None:
        with ExitStack() as stack:
            submission = stack.enter_context(open_submission(path))
            if submission.language != "python":
                raise InputError("A player must be written in Python.", path)
            self.probe = stack.enter_context(Probe(submission, SECONDS_A_MOVE))
            self._function = find_function(self.probe, path)
            self.close = stack.pop_all().close

    def __call__(self, position: Position) -> Action:
        try:
            answer = self.probe.call(self._function, position, record=False)
        except CodeError as error:
            raise PlayerError(f"{error}.") from None
        except CannotTellError as error:
            raise PlayerError(f"could not be asked: {error}.") from None
        is_action = isinstance(answer, Constant) and answer.type == "Action"
        if is_action and answer.name in Action.__members__:
            return Action[answer.name]
        raise PlayerError(f"returned {excerpt(show(answer, 'python'))}, which is not an Action.")


def find_function(probe: Probe, path: Path) -> str:
    try:
        names = [function.name for function in probe.functions if function.takes(1)]
    except CannotTellError as error:
        raise InputError(f"It cannot be run: {error}.", path) from None
    if FUNCTION in names:
        return FUNCTION
    if probe.submission.errors:
        raise InputError(f"It does not build. {probe.submission.errors[0]}", path)
    if len(names) == 1:
        return names[0]
    if probe.load_errors:
        raise InputError(f"As it was loaded, it {probe.load_errors[0]}.", path)
    raise InputError(f"It needs a function called {FUNCTION}, which takes a position.", path)


class WatchedPlayer:
    """A student's player on a thread of its own, so that a window never waits for it."""

    def __init__(self, path: Path) -> None:
        self.name = path.name
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._player = self._thread.submit(StudentPlayer, path)
        self._asked: tuple[Game, Future[Action]] | None = None

    def choice(self, game: Game) -> Action | None:
        """None while it is still thinking: ask again soon."""
        if self._asked is None or self._asked[0] != game:
            self._asked = game, self._thread.submit(self._choose, game)
        answer = self._asked[1]
        if not wait([answer], timeout=0.01).done:
            return None
        self._asked = None
        return answer.result()

    def close(self) -> None:
        self._thread.submit(lambda: self._player.result().close())
        self._thread.shutdown(wait=False)

    def _choose(self, game: Game) -> Action:
        player = self._player.result()
        try:
            return choice_of(player, game)
        finally:
            if player.probe.printed:  # it is how a student finds out what their player is thinking
                note(player.probe.printed.removesuffix("\n"))
