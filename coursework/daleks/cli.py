"""The `daleks` commands."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from coursework.core.console import SUCCESS
from coursework.core.errors import InputError
from coursework.daleks.autoplay import MAX_LEVELS
from coursework.daleks.game import HIGHEST_NUMBER, new_game
from coursework.daleks.levels import HIGHEST_LEVEL
from coursework.daleks.puzzles import all_puzzles
from coursework.daleks.rules import Rules
from coursework.marking.commands import add_assignment_commands
from coursework.ui.start import run_window

if TYPE_CHECKING:
    from argparse import ArgumentParser

MOST_GAMES = 100_000


def add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    window = commands.add_parser("open", help="open the game's window")
    what = window.add_mutually_exclusive_group()
    what.add_argument("--seed", type=int, metavar="S", help="game number (default: random)")
    what.add_argument("--puzzle", type=int, metavar="N", help="open this puzzle, from 1 to 24")
    add_rules_option(window)
    window.add_argument("--player", metavar="FILE", help="watch the player in this Python file")
    window.set_defaults(run=open_window)

    bot = commands.add_parser(
        "autoplay", help="let the bot or students' players play, with no window"
    )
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
    bot.add_argument(
        "--player",
        dest="players",
        action="extend",
        nargs="+",
        metavar="FILE",
        help="rank the players in these Python files, instead of running the bot",
    )
    bot.set_defaults(run=autoplay)

    add_assignment_commands(commands, "daleks")


def add_rules_option(parser: ArgumentParser) -> None:
    names = [rules.value for rules in Rules]
    parser.add_argument("--rules", choices=names, default="full", help="default: %(default)s")


def open_window(
    seed: int | None = None,
    rules: str = "full",
    puzzle: int | None = None,
    player: str | None = None,
) -> int:
    if seed is not None:
        check_between("--seed", seed, 0, HIGHEST_NUMBER)
    if player is not None:
        check_exist([player])
    chosen = None
    if puzzle is not None:
        check_between("--puzzle", puzzle, 1, len(all_puzzles()))
        if player is not None:
            raise InputError("A player plays whole games, so --player cannot go with --puzzle.")
        chosen = all_puzzles()[puzzle - 1]
    game = new_game(seed, Rules(rules))
    return run_window("daleks.view.window.DaleksWindow", game, chosen, player)


def autoplay(
    games: int, seed: int, rules: str, max_levels: int, trace: bool, players: list[str] | None
) -> int:
    from coursework.daleks.contest import Contest

    check_between("--games", games, 1, MOST_GAMES)
    check_between("--seed", seed, 0, HIGHEST_NUMBER - games + 1)
    check_between("--max-levels", max_levels, 1, HIGHEST_LEVEL)
    files = list(dict.fromkeys(players or []))
    check_exist(files)
    if trace and len(files) > 1:
        raise InputError("--trace follows one player, so give --player only one file.")
    Contest(range(seed, seed + games), Rules(rules), max_levels, trace).run(files)
    return SUCCESS


def check_exist(files: Sequence[str]) -> None:
    for file in files:
        if not os.path.exists(file):
            raise InputError("There is no such file.", file)


def check_between(option: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise InputError(f"{option} must be from {lowest:,} to {highest:,}.")
