"""How well and how quickly the chase's bot plays: `python -m tests.benchmarks.bot GAMES LEVELS`."""

import itertools
import statistics
import sys
import time

from coursework.daleks.autoplay import levels_cleared, play_game, play_turns
from coursework.daleks.bot import Bot
from coursework.daleks.levels import HARDEST_LEVEL
from coursework.daleks.rules import Action, Outcome, Position, Rules

UNLIMITED = 1_000_000  # levels: every game is played until Hex is caught
FIRST_GAME = 202_700_001  # the bot was not tuned on any game from here on


class TimedBot(Bot):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.times: list[float] = []

    def __call__(self, position: Position) -> Action:
        started = time.process_time()  # not the clock, which also counts other programs' work
        action = super().__call__(position)
        self.times.append(1000 * (time.process_time() - started))
        return action


def measure(games: int, levels: int) -> dict[str, float]:
    """Play `games` under the base rules, and `levels` of the hardest under the full rules."""
    return {**measure_base(games), **measure_full(levels)}


def measure_base(games: int) -> dict[str, float]:
    bot = TimedBot(Rules.BASE)
    numbers = range(FIRST_GAME, FIRST_GAME + games)
    endings = (play_game(bot, number, Rules.BASE, UNLIMITED) for number in numbers)
    cleared = [levels_cleared(game) for game in endings]
    return {
        "base_mean_levels": statistics.fmean(cleared),
        "base_standard_error": statistics.pstdev(cleared) / games**0.5,
        "base_mean_ms": statistics.fmean(bot.times),
        "base_worst_ms": max(bot.times),
    }


def measure_full(levels: int) -> dict[str, float]:
    bot = TimedBot(Rules.FULL)
    outcomes = (
        turn.outcome
        for number in itertools.count(FIRST_GAME)
        for game, turn in play_turns(bot, number, Rules.FULL, UNLIMITED)
        if game.level >= HARDEST_LEVEL and turn.outcome is not Outcome.PLAYING
    )
    survived = list(itertools.islice(outcomes, levels)).count(Outcome.CLEARED)
    return {
        "full_survived_percent": 100 * survived / levels,
        "full_mean_ms": statistics.fmean(bot.times),
        "full_worst_ms": max(bot.times),
    }


if __name__ == "__main__":
    for name, figure in measure(*map(int, sys.argv[1:])).items():
        print(f"{name:24}{figure:8.2f}")
