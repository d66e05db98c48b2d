import random
import unittest

from coursework.core.geometry import Coordinate
from coursework.daleks.rules import (
    SQUARES,
    Action,
    Outcome,
    Position,
    is_safe,
    moves_from,
    safe_moves,
    take_turn,
)


def squares(pairs):
    return frozenset(Coordinate(*pair) for pair in pairs)


def position(doctor, daleks=(), speedy=(), wrecks=(), safe_teleports=0):
    return Position(
        Coordinate(*doctor), squares(daleks), squares(speedy), squares(wrecks), safe_teleports
    )


def crowded_positions(count):
    """Pieces packed into one corner, so that crashes and captures are common."""
    dice = random.Random(1)
    corner = [square for square in SQUARES if square.is_within(9, 9)]
    for _ in range(count):
        doctor, *rest = dice.sample(corner, 13)
        daleks, speedy, wrecks = dice.randint(1, 5), dice.randint(0, 4), dice.randint(0, 3)
        yield position(doctor, rest[:daleks], rest[5 : 5 + speedy], rest[9 : 9 + wrecks])


def naive_turn(before, doctor):
    """The rules again, written separately and slowly. None means that he is captured."""
    daleks = [[*square, "ordinary"] for square in before.daleks]
    daleks += [[*square, "speedy"] for square in before.speedy]
    wrecks = [list(square) for square in before.wrecks]
    if list(doctor) in wrecks + [dalek[:2] for dalek in daleks]:
        return None
    for movers in (("ordinary", "speedy"), ("speedy",)):
        for dalek in daleks:
            for axis in (0, 1):
                if dalek[2] in movers and dalek[axis] != doctor[axis]:
                    dalek[axis] += 1 if dalek[axis] < doctor[axis] else -1
        places = [dalek[:2] for dalek in daleks]
        if list(doctor) in places:
            return None
        wrecks += [place for place in places if places.count(place) > 1]
        daleks = [dalek for dalek in daleks if dalek[:2] not in wrecks]
    ordinary = [dalek[:2] for dalek in daleks if dalek[2] == "ordinary"]
    speedy = [dalek[:2] for dalek in daleks if dalek[2] == "speedy"]
    return position(doctor, ordinary, speedy, wrecks)


def wait(before):
    return take_turn(before, before.doctor)


class TurnTest(unittest.TestCase):
    def test_agrees_with_a_naive_version(self):
        outcomes = set()
        for before in crowded_positions(400):
            for square in [*moves_from(before.doctor).values(), Coordinate(19, 12)]:
                after = take_turn(before, square)
                outcomes.add(after.outcome)
                self.assertEqual(None if after.is_captured else after, naive_turn(before, square))
        self.assertEqual(outcomes, set(Outcome))

    def test_daleks_step_by_the_sign_of_each_difference(self):
        after = wait(position((10, 10), [(0, 9), (10, 19), (19, 0)]))
        self.assertEqual(after.daleks, squares([(1, 10), (10, 18), (18, 1)]))

    def test_three_daleks_leave_one_wreck(self):
        after = wait(position((5, 9), [(4, 2), (5, 2), (6, 2)]))
        self.assertEqual(after, position((5, 9), wrecks=[(5, 3)]))
        self.assertIs(after.outcome, Outcome.CLEARED)

    def test_the_last_two_daleks_capture_him_even_as_they_crash(self):
        self.assertIs(wait(position((5, 5), [(4, 4), (6, 6)])).outcome, Outcome.CAPTURED)

    def test_arriving_on_a_piece_is_capture_before_anyone_steps(self):
        before = position((5, 5), [(5, 6)], [(4, 5)], [(6, 5)])
        for square in squares([(5, 6), (4, 5), (6, 5)]):
            self.assertEqual(take_turn(before, square), before._replace(doctor=square))
            self.assertTrue(take_turn(before, square).is_captured)

    def test_a_speedy_dalek_can_crash_on_either_step(self):
        for wreck in ((5, 1), (5, 2)):
            after = wait(position((5, 9), speedy=[(5, 0)], wrecks=[wreck]))
            self.assertIs(after.outcome, Outcome.CLEARED)

    def test_a_second_step_runs_into_the_dalek_in_front(self):
        after = wait(position((5, 9), [(5, 1)], [(5, 0)]))
        self.assertEqual(after, position((5, 9), wrecks=[(5, 2)]))


class SafetyTest(unittest.TestCase):
    def test_two_squares_from_a_speedy_dalek_is_safe_only_if_it_crashes(self):
        exposed = position((5, 5), speedy=[(5, 3)])
        self.assertFalse(is_safe(exposed, exposed.doctor))
        self.assertTrue(is_safe(exposed._replace(wrecks=squares([(5, 4)])), exposed.doctor))

    def test_safe_moves_stay_on_the_board(self):
        self.assertCountEqual(safe_moves(position((0, 0), [(2, 1)])), [Action.WAIT, Action.EAST])
