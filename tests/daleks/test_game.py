import unittest

from coursework.daleks.game import (
    Game,
    RefusedError,
    new_game,
    next_level,
    play,
    refusal,
)
from coursework.daleks.rules import SQUARES, Action, Outcome, Rules, safe_moves, stand_firm
from tests.daleks.test_rules import crowded_positions, position

SHELTERED = position((5, 5), [(5, 2), (5, 0)], wrecks=[(5, 4)], safe_teleports=1)
SURROUNDED = position((5, 5), [(4, 4), (4, 6), (6, 4), (6, 6)], safe_teleports=1)


def game_at(start, rules=Rules.FULL, number=1):
    return Game(number, rules, start, level=3)


class PlayTest(unittest.TestCase):
    def test_a_new_game(self):
        self.assertEqual(new_game(7), new_game(7))
        self.assertEqual(new_game(0).number, 0)
        self.assertEqual(new_game(7).position.safe_teleports, 5)
        self.assertEqual(new_game(7, Rules.BASE).position.safe_teleports, 0)
        self.assertGreater(len({new_game().number for _ in range(5)}), 1)

    def test_a_cleared_level_stays_until_the_next_is_asked_for(self):
        game = play(game_at(position((5, 9), [(4, 2)], [(6, 2)])), Action.WAIT)
        self.assertEqual((game.outcome, game.level), (Outcome.CLEARED, 3))
        self.assertEqual((game.score, game.turns), (30, 1))
        self.assertEqual(refusal(game, Action.WAIT), "This level is over.")
        following = next_level(game)
        self.assertEqual((following.level, following.position.daleks_left), (4, 9))

    def test_a_layout_does_not_depend_on_the_play_before(self):
        cleared = game_at(position((5, 9)))
        other = game_at(position((1, 1)))._replace(turns=99, score=50)
        self.assertEqual(next_level(cleared).position, next_level(other).position)

    def test_teleports_repeat_and_can_be_fatal(self):
        games = [game_at(SURROUNDED, number=number) for number in range(100)]
        endings = [play(game, Action.TELEPORT) for game in games]
        self.assertEqual(endings, [play(game, Action.TELEPORT) for game in games])
        self.assertEqual({game.outcome for game in endings}, set(Outcome))
        self.assertEqual({game.position.safe_teleports for game in endings}, {1})

    def test_a_safe_teleport_is_always_survived_and_is_spent(self):
        for number, start in enumerate(crowded_positions(20)):
            before = game_at(start._replace(safe_teleports=2), number=number)
            game = play(before, Action.SAFE_TELEPORT)
            self.assertIsNot(game.outcome, Outcome.CAPTURED)
            self.assertEqual(game.position.safe_teleports, 1)

    def test_a_last_stand_takes_a_call_for_each_turn_and_refuses_all_else(self):
        game, turns = game_at(SHELTERED), 0
        while game.outcome is Outcome.PLAYING:
            if turns:
                self.assertEqual(refusal(game, Action.TELEPORT), "Hex is making a last stand.")
            game = play(game, Action.LAST_STAND)
            turns += 1
        self.assertEqual((turns, game.last_stand, game.position.safe_teleports), (4, False, 3))

    def test_the_guard_does_not_stop_a_fatal_last_stand(self):
        game = play(game_at(SURROUNDED), Action.LAST_STAND)
        self.assertEqual((game.outcome, game.last_stand), (Outcome.CAPTURED, False))
        self.assertEqual(refusal(game, Action.TELEPORT), "This level is over.")

    def test_a_last_stand_refills_one_for_each_crash_up_to_five(self):
        for had, has in ((0, 3), (2, 5), (4, 5)):
            before = position((5, 9), [(4, 2), (5, 2), (6, 2)], safe_teleports=had)
            self.assertEqual(stand_firm(before).safe_teleports, has)


class RefusalTest(unittest.TestCase):
    def test_reasons(self):
        threatened = position((0, 5), [(0, 4)], wrecks=[(1, 6)])
        nowhere = position((0, 0), [(0, 1)], wrecks=SQUARES[2:], safe_teleports=1)
        for start, action, reason in (
            (threatened, Action.NORTH, "off the board"),
            (threatened, Action.SOUTH, "Not there: you would be caught"),
            (threatened, Action.WAIT, "Do not wait"),
            (threatened, Action.SOUTH_EAST, "a clump is in the way"),
            (threatened, Action.SAFE_TELEPORT, "no safe teleports left"),
            (SURROUNDED, Action.NORTH, "must teleport"),
            (nowhere, Action.SAFE_TELEPORT, "no safe square"),
        ):
            with self.subTest(reason), self.assertRaises(RefusedError) as caught:
                play(game_at(start), action)
            self.assertIn(reason, str(caught.exception))

    def test_the_guard_allows_exactly_the_safe_moves(self):
        for start in crowded_positions(50):
            allowed = {action for action in Action if not refusal(game_at(start), action)}
            self.assertEqual(allowed, {*safe_moves(start), Action.TELEPORT, Action.LAST_STAND})

    def test_the_base_rules_have_no_guard_and_no_extras(self):
        game = game_at(SURROUNDED, Rules.BASE)
        self.assertIs(play(game, Action.WAIT).outcome, Outcome.CAPTURED)
        for action in (Action.SAFE_TELEPORT, Action.LAST_STAND):
            self.assertEqual(refusal(game, action), "That is not part of the base rules.")
