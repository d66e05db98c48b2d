"""The `autoplay` command: many games, and a summary or a trace of them."""

from __future__ import annotations

import json

from coursework.core.console import note, show_progress
from coursework.core.text import count_of
from coursework.daleks.autoplay import levels_cleared, play_turns
from coursework.daleks.bot import Bot
from coursework.daleks.game import Game
from coursework.daleks.rules import STEPS, Outcome, Rules
from coursework.daleks.storage.saves import position_fields
from coursework.daleks.turn import Turn


def report_on_bot(numbers: range, rules: Rules, max_levels: int, trace: bool) -> None:
    endings: list[Game] = []
    try:
        for number in numbers:
            for game, turn in play_turns(Bot(rules), number, rules, max_levels):
                if trace:
                    print(trace_line(game, turn))
                if turn.outcome is not Outcome.PLAYING:
                    place = f"{len(endings) + 1:,} of {len(numbers):,}"
                    show_progress(f"Game {place}, level {game.level:,}")
            endings.append(game)
    finally:
        show_progress("")
    report = note if trace else print  # a trace must be nothing but JSON
    report(summary(endings, max_levels))


def trace_line(game: Game, turn: Turn) -> str:
    """A turn as one line of JSON."""
    fields = {
        "game": game.number,
        "level": game.level,
        "action": "move" if turn.action in STEPS else turn.action.value,
        "before": position_fields(turn.before),
        "after": position_fields(turn.after),
        "outcome": turn.outcome.value,
    }
    return json.dumps(fields)


def summary(endings: list[Game], max_levels: int) -> str:
    first, last, games = endings[0], endings[-1], len(endings)
    numbers = f"number {first.number}" if games == 1 else f"numbers {first.number} to {last.number}"
    levels = [levels_cleared(game) for game in endings]
    scores = [game.score for game in endings]
    captured = sum(game.outcome is Outcome.CAPTURED for game in endings)
    return (
        f"Played {count_of(games, 'game')} ({numbers}) under the {first.rules.value} rules.\n"
        f"Levels cleared: mean {sum(levels) / games:.2f}, best {max(levels):,}\n"
        f"Score: mean {sum(scores) / games:,.0f}, best {max(scores):,}\n"
        f"Caught: {captured:,}\n"
        f"Stopped after level {max_levels:,} (--max-levels): {games - captured:,}"
    )
