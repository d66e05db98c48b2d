"""The `daleks` commands: `open` and `autoplay`.

This teaches importing late. The window and the bot are loaded by the command that needs them, so
the window opens quickly, and the bot plays on a Python that has no Tk.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from coursework.core.console import SUCCESS, note, show_progress
from coursework.core.errors import InputError
from coursework.core.text import count_of
from coursework.daleks.game import HIGHEST_NUMBER, Game, new_game
from coursework.daleks.rules import Outcome, Rules

if TYPE_CHECKING:
    from argparse import ArgumentParser

MOST_GAMES = 100_000


def add_commands(parser: ArgumentParser) -> None:
    from coursework.daleks.autoplay import MAX_LEVELS

    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    window = commands.add_parser("open", help="open the game's window")
    window.add_argument("--seed", type=int, metavar="S", help="game number (default: random)")
    add_rules_option(window)
    window.set_defaults(run=open_window)

    bot = commands.add_parser("autoplay", help="let the bot play, without a window")
    bot.add_argument("--games", type=int, default=10, metavar="N", help="default: %(default)s")
    bot.add_argument(
        "--seed", type=int, default=1, metavar="S", help="first game number (default: %(default)s)"
    )
    add_rules_option(bot)
    bot.add_argument(
        "--max-levels",
        type=int,
        default=MAX_LEVELS,
        metavar="N",
        help="stop a game when it has cleared this many levels (default: %(default)s)",
    )
    bot.add_argument("--trace", action="store_true", help="print a line of JSON for each turn")
    bot.set_defaults(run=autoplay)


def add_rules_option(parser: ArgumentParser) -> None:
    names = [rules.value for rules in Rules]
    parser.add_argument("--rules", choices=names, default="full", help="default: %(default)s")


def open_window(seed: int | None = None, rules: str = "full") -> int:
    from coursework.ui.start import run_window

    if seed is not None:
        check_between("--seed", seed, 0, HIGHEST_NUMBER)
    return run_window("daleks.view.window.DaleksWindow", new_game(seed, Rules(rules)))


def autoplay(games: int, seed: int, rules: str, max_levels: int, trace: bool) -> int:
    from coursework.daleks.autoplay import play_turns, trace_line
    from coursework.daleks.bot import Bot
    from coursework.daleks.save import HIGHEST_LEVEL

    check_between("--games", games, 1, MOST_GAMES)
    check_between("--seed", seed, 0, HIGHEST_NUMBER - games + 1)
    check_between("--max-levels", max_levels, 1, HIGHEST_LEVEL)
    endings: list[Game] = []
    try:
        for number in range(seed, seed + games):
            for game, turn in play_turns(Bot(Rules(rules)), number, Rules(rules), max_levels):
                if trace:
                    print(trace_line(game, turn))
                if turn.outcome is not Outcome.PLAYING:
                    show_progress(f"Game {len(endings) + 1:,} of {games:,}, level {game.level:,}")
            endings.append(game)
    finally:
        show_progress("")
    report = note if trace else print  # a trace must be nothing but JSON
    report(summary(endings, max_levels))
    return SUCCESS


def summary(endings: list[Game], max_levels: int) -> str:
    from coursework.daleks.autoplay import levels_cleared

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


def check_between(option: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise InputError(f"{option} must be from {lowest:,} to {highest:,}.")
