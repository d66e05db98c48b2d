import unittest
from functools import cache

from coursework.core.errors import InputError
from coursework.daleks.game import RefusedError
from coursework.daleks.puzzles import all_puzzles, shortest_solution
from coursework.daleks.rules import Action, Outcome, moves_from, take_turn
from coursework.daleks.session import Session, puzzle_game
from coursework.daleks.storage.puzzle_results import add_result, read_results, results_file
from tests.support import FORMATS, FolderTest

FIRST_FORMAT = FORMATS / "daleks-puzzles-1.json"


def survivable(position):
    afters = (take_turn(position, square) for square in moves_from(position.doctor).values())
    return [after for after in afters if not after.is_captured]


def fewest_moves(start):
    """Breadth first, a whole layer at a time, and written apart from the product's search."""
    layer, moves = {start}, 0
    while all(position.outcome is Outcome.PLAYING for position in layer):
        assert layer, "there is no solution"
        layer, moves = {after for position in layer for after in survivable(position)}, moves + 1
    return moves


@cache
def chance(position, moves):
    """That a player who makes safe moves at random clears the position in time."""
    if position.outcome is Outcome.CLEARED:
        return 1
    afters = survivable(position) if moves else []
    return sum(chance(after, moves - 1) for after in afters) / max(len(afters), 1)


def solve(session):
    while not session.is_solved:
        session.ask_for_hint()
        session.choose(session.hint.action)


class PuzzlesTest(unittest.TestCase):
    def test_there_are_24_different_ones(self):
        self.assertEqual([puzzle.number for puzzle in all_puzzles()], list(range(1, 25)))
        self.assertEqual(len({puzzle.name for puzzle in all_puzzles()}), 24)
        self.assertEqual(len({puzzle.start for puzzle in all_puzzles()}), 24)

    def test_par_is_the_shortest_solution(self):
        for puzzle in all_puzzles():
            self.assertEqual(fewest_moves(puzzle.start), puzzle.par, puzzle.name)

    def test_each_is_at_least_as_long_and_as_hard_to_guess_as_the_last(self):
        pars = [puzzle.par for puzzle in all_puzzles()]
        odds = [round(1 / chance(puzzle.start, puzzle.par), 3) for puzzle in all_puzzles()]
        self.assertEqual((pars, odds), (sorted(pars), sorted(odds)))

    def test_the_hinted_solution_makes_par_inside_the_close_up(self):
        for puzzle in all_puzzles():
            position, (first, last) = puzzle.start, puzzle.corners
            moves = shortest_solution(position)
            for move in moves:
                position = take_turn(position, moves_from(position.doctor)[move])
                row, col = position.doctor
                self.assertTrue(
                    first.row <= row <= last.row and first.col <= col <= last.col, puzzle.name
                )
            self.assertEqual((position.outcome, len(moves)), (Outcome.CLEARED, puzzle.par))


class PlayingTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.puzzle = all_puzzles()[1]
        self.session = self.new_session()

    def new_session(self):
        session = Session(puzzle_game(self.puzzle))
        session.begin_puzzle(self.puzzle)
        return session

    def test_there_are_no_teleports_and_nothing_to_save(self):
        for action in (Action.TELEPORT, Action.SAFE_TELEPORT, Action.LAST_STAND):
            self.assertRaisesRegex(RefusedError, "puzzle has no", self.session.choose, action)
        self.assertEqual(self.session.documents, [])

    def test_the_hint_says_when_there_is_no_solution(self):
        for _ in range(2):
            self.session.choose(Action.EAST)
        self.assertRaisesRegex(RefusedError, "no solution", self.session.ask_for_hint)

    def test_undo_and_restart_are_free_and_the_best_is_remembered(self):
        self.session.choose(Action.EAST)
        self.session.restart()
        self.session.choose(Action.EAST)
        self.session.undo()
        solve(self.session)
        self.assertIsNone(self.session.pause)
        self.session.undo()
        self.session.redo()
        self.assertTrue(self.session.is_solved)
        self.assertEqual(self.new_session().best_results, {"Take cover": 2})

    def test_results_only_improve_and_other_copies_keep_theirs(self):
        for name, moves in (
            ("Take cover", 5),
            ("Line them up", 1),
            ("Take cover", 3),
            ("Take cover", 4),
        ):
            add_result(name, moves, results_file())
        self.assertEqual(read_results(results_file()), {"Take cover": 3, "Line them up": 1})
        self.assertIs(self.session.first_unsolved(), all_puzzles()[2])

    def test_results_that_cannot_be_read_are_never_overwritten(self):
        results_file().parent.mkdir(parents=True)
        results_file().write_text('{"version": 2}')
        with self.assertRaisesRegex(InputError, "Solved, but .* newer"):
            solve(self.new_session())
        self.assertEqual(results_file().read_text(), '{"version": 2}')

    def test_the_first_format_opens_for_ever(self):
        self.assertEqual(read_results(FIRST_FORMAT), {"Line them up": 1, "Take cover": 4})
        self.assert_survives_damage(read_results, FIRST_FORMAT.read_bytes(), rounds=100)
