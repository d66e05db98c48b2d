"""What the window says about the session when there is no other news."""

from __future__ import annotations

from coursework.core.text import count_of, short_name
from coursework.daleks.game import MUST_TELEPORT, Game
from coursework.daleks.levels import dalek_count, layout, speedy_count
from coursework.daleks.puzzles import Puzzle, all_puzzles
from coursework.daleks.rules import Outcome, Rules, safe_moves
from coursework.daleks.session import NO_WAY_OUT, Session
from coursework.daleks.turn import in_words
from coursework.ui.look.theme import Tone

Message = tuple[str, Tone]


def situation(session: Session, is_prompting: bool) -> Message:
    game = session.game
    if session.hint is not None:
        return f"Hint: {in_words(session.hint.action)}, as {session.hint.why}.", "plain"
    if session.puzzle is not None:
        return puzzle_situation(session.puzzle, game)
    if session.watched is not None and game.outcome is not Outcome.CLEARED:
        return watched_situation(session.watched.name, session)
    if game.outcome is Outcome.CAPTURED:
        return "Caught!" if is_prompting else "Caught! Enter starts a new game.", "error"
    if game.outcome is Outcome.CLEARED:
        return f"Level {game.level:,} cleared!", "success"
    if game.last_stand:
        return "Last stand: here they come…", "warning"
    is_stuck = game.rules is Rules.FULL and not safe_moves(game.position)
    if game.level > 1 and is_start_of_level(game):
        news = level_news(game)
        return (f"{news} {MUST_TELEPORT}", "warning") if is_stuck else (news, "success")
    if is_stuck:
        return MUST_TELEPORT, "warning"
    if game.turns == 0:
        return "You are Hex, the nut. Lure the magnets into each other.", "plain"
    return "Lure the magnets into each other.", "plain"


def is_start_of_level(game: Game) -> bool:
    safe_teleports = game.position.safe_teleports
    return game.position == layout(game.number, game.level, game.rules, safe_teleports)


def level_news(game: Game) -> str:
    coils = speedy_count(game.level, game.rules)
    if coils and not speedy_count(game.level - 1, game.rules):
        return f"Level {game.level}: meet the violet coil. It takes two steps a turn."
    among = f", with {count_of(coils, 'coil')} among them" if coils else ""
    return f"Level {game.level:,}: {dalek_count(game.level)} magnets{among}."


def watched_situation(name: str, session: Session) -> Message:
    name, turn = short_name(name), session.last_turn
    if session.is_over:
        return f"Caught! F5 reloads {name}, and plays this game again.", "error"
    if not session.is_auto:
        return f"{name} is paused. P goes on, and F5 reloads it.", "plain"
    return f"{name}: {in_words(turn.action)}." if turn else f"Watching {name}.", "plain"


def puzzle_situation(puzzle: Puzzle, game: Game) -> Message:
    if game.outcome is not Outcome.CLEARED:
        return (puzzle.advice, "plain") if safe_moves(game.position) else (NO_WAY_OUT, "warning")
    par = "That is par!" if game.turns == puzzle.par else f"Par is {puzzle.par}."
    is_last = puzzle is all_puzzles()[-1]
    onward = "This was the last puzzle." if is_last else "Enter opens the next."
    return f"Solved in {count_of(game.turns, 'move')}. {par} {onward}", "success"
