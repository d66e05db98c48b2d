"""The `autoplay` command: the bot's results over many games, or a contest between players."""

from __future__ import annotations

import json
import os
import statistics
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from coursework.core.console import note, show_progress
from coursework.core.errors import InputError
from coursework.core.text import count_of, excerpt
from coursework.daleks.autoplay import Player, levels_cleared, play_turns
from coursework.daleks.bot import Bot
from coursework.daleks.game import Game, new_game
from coursework.daleks.players import StudentPlayer
from coursework.daleks.rules import STEPS, Outcome, Rules
from coursework.daleks.storage.saves import position_fields
from coursework.daleks.turn import Turn


class Ending(NamedTuple):
    levels: int
    score: int
    is_caught: bool = False
    fault: str = ""  # why the player forfeited the game, if it did


class Contest:
    """The same games, for the bot or for any number of players."""

    def __init__(self, numbers: range, rules: Rules, max_levels: int, trace: bool) -> None:
        self._numbers, self._rules, self._max_levels = numbers, rules, max_levels
        self._trace = trace
        self._is_stopped = False
        self._begun, self._to_play = 0, len(numbers)

    def run(self, files: Sequence[str]) -> None:
        try:
            lines = self._ranking(files) if files else self._bots_summary()
        finally:
            show_progress("")
        first, last = self._numbers[0], self._numbers[-1]
        which = f"number {first}" if first == last else f"numbers {first} to {last}"
        games = count_of(len(self._numbers), "game")
        report = note if self._trace else print  # a trace must be nothing but JSON
        report(
            "\n".join([f"Played {games} ({which}) under the {self._rules.value} rules.", *lines])
        )

    def _bots_summary(self) -> list[str]:
        endings = [self._play(Bot(self._rules), number) for number in self._numbers]
        levels, scores = [each.levels for each in endings], [each.score for each in endings]
        caught = sum(each.is_caught for each in endings)
        error = statistics.stdev(levels) / len(levels) ** 0.5 if len(levels) > 1 else 0
        spread = f" (standard error {error:.2f})" if error else ""
        return [
            f"Levels cleared: mean {statistics.fmean(levels):.2f}{spread}, best {max(levels):,}",
            f"Score: mean {statistics.fmean(scores):,.0f}, best {max(scores):,}",
            f"Caught: {caught:,}",
            f"Stopped after level {self._max_levels:,} (--max-levels): {len(endings) - caught:,}",
        ]

    def _ranking(self, files: Sequence[str]) -> list[str]:
        self._to_play *= len(files)
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            try:
                return ranking(dict(zip(files, threads.map(self._play_file, files), strict=True)))
            finally:
                self._is_stopped = True  # or Ctrl+C would wait for all the games that are left

    def _play_file(self, file: str) -> list[Ending]:
        try:
            player = StudentPlayer(Path(file))
        except InputError as error:
            return [Ending(0, 0, fault=error.cause)] * len(self._numbers)
        endings: list[Ending] = []
        with closing(player):
            while len(endings) < len(self._numbers) and not self._is_stopped:
                player.probe.reset()  # so that no game depends on the ones before it
                endings.append(self._play(player, self._numbers[len(endings)]))
        return endings

    def _play(self, player: Player, number: int) -> Ending:
        self._begun += 1
        game, fault = new_game(number, self._rules), ""
        try:
            for game, turn in play_turns(player, number, self._rules, self._max_levels):
                if self._is_stopped:
                    break
                if self._trace:
                    print(trace_line(game, turn))
                if turn.outcome is not Outcome.PLAYING:
                    show_progress(
                        f"Game {self._begun:,} of {self._to_play:,}, level {game.level:,}"
                    )
        except InputError as error:
            fault = str(error)
        return Ending(levels_cleared(game), game.score, game.outcome is Outcome.CAPTURED, fault)


def ranking(results: dict[str, list[Ending]]) -> list[str]:
    """A table, by mean levels and then mean score, and under it each player's first forfeit."""
    means = {
        file: (statistics.fmean(e.levels for e in ends), statistics.fmean(e.score for e in ends))
        for file, ends in results.items()
    }
    rows, faults = ["Place   Levels     Score   Forfeits   Player"], []
    for file in sorted(results, key=lambda file: means[file], reverse=True):
        place = 1 + sum(other > means[file] for other in means.values())
        forfeits = [each.fault for each in results[file] if each.fault]
        (levels, score), name = means[file], excerpt(file, 200)
        rows.append(f"{place:5}{levels:9.2f}{score:10,.0f}{len(forfeits):11,}   {name}")
        faults += [f"{name}: {fault}" for fault in forfeits[:1]]
    return [*rows, "", *faults] if faults else rows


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
