import unittest
from unittest import mock

from coursework.daleks import bot
from coursework.daleks.autoplay import levels_cleared, play_game, play_turns
from coursework.daleks.bot import Bot, Hint
from coursework.daleks.rules import Action, Outcome, Rules, moves_from, take_turn
from tests.benchmarks.bot import FIRST_GAME, measure_base
from tests.daleks.test_game import SHELTERED, SURROUNDED
from tests.daleks.test_rules import position


class BotTest(unittest.TestCase):
    def test_clears_the_hardest_level_under_the_full_rules(self):
        self.assertEqual(levels_cleared(play_game(Bot(), 1, max_levels=13)), 13)

    def test_is_caught_only_by_a_teleport_and_repeats_itself(self):
        turns = [turn for _, turn in play_turns(Bot(Rules.BASE), 2, Rules.BASE)]
        self.assertEqual((turns[-1].action, turns[-1].outcome), (Action.TELEPORT, Outcome.CAPTURED))
        self.assertEqual(turns, [turn for _, turn in play_turns(Bot(Rules.BASE), 2, Rules.BASE)])

    def test_the_benchmark_runs(self):
        cleared = levels_cleared(play_game(Bot(Rules.BASE), FIRST_GAME, Rules.BASE))
        self.assertEqual(measure_base(1)["base_mean_levels"], cleared)

    def test_hints_say_why(self):
        self.assertEqual(Bot().hint(SURROUNDED), Hint(Action.SAFE_TELEPORT, "no move is safe"))
        why = "it clears the level and wins back 2 safe teleports"
        self.assertEqual(Bot().hint(SHELTERED._replace(safe_teleports=3)), (Action.LAST_STAND, why))

    def test_follows_its_plan_until_the_game_departs_from_it(self):
        player, here = Bot(Rules.BASE), position((10, 12), [(8, 6), (12, 6), (10, 4)])
        with mock.patch.object(bot, "Search", wraps=bot.Search) as searches:
            reasons = []
            while here.outcome is Outcome.PLAYING:
                action, why = player.hint(here)
                reasons.append(why)
                here = take_turn(here, moves_from(here.doctor)[action])
            self.assertEqual(searches.call_count, 1)
            player(SURROUNDED)
            self.assertEqual(searches.call_count, 2)
        self.assertEqual(reasons[0], f"it clears the level in {len(reasons)} turns")
        self.assertEqual(reasons[-1], "it clears the level in 1 turn")
        self.assertRaises(ValueError, player, here)
