import random
from pathlib import Path

from coursework.core.geometry import Coordinate, Direction
from coursework.core.jobs import finish
from coursework.robot.commands import Command
from coursework.robot.editing.playback import Comparison
from coursework.robot.editing.session import Session
from tests.support import FolderTest


class SessionTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.session = Session()

    def open(self, board="___\n_X_\n___\n", commands="Move Down\nMove Down\n"):
        finish(self.session.open(self.write("b.txt", board), self.write("c.txt", commands)))

    def paint(self, *squares):
        for square in squares:
            self.session.paint(Coordinate(*square))
        finish(self.session.end_stroke())

    def state(self):
        session, run = self.session, self.session.playback.run
        self.assertEqual((run.world, run.script.pieces), (session.world, session.version.commands))
        return run.world, run.script.text

    @property
    def moves(self):
        return "".join(command.name[0] for command in self.session.script.commands)


class EditingTest(SessionTest):
    def test_undo_and_redo_retrace_any_edits(self):
        dice, session, states = random.Random(4), self.session, [self.state()]
        edits = (
            lambda: finish(session.new_board(dice.randint(2, 9), dice.randint(2, 9))),
            lambda: self.paint((1, 1)),
            lambda: finish(session.insert(Command.UP)),
            lambda: finish(session.find_route(Coordinate(0, 1))),
        )
        for _ in range(40):
            dice.choice(edits)()
            states.append(self.state())
        for state in reversed(states[:-1]):
            finish(session.undo())
            self.assertEqual(self.state(), state)
        self.assertFalse(any(each.is_unsaved for each in session.documents))
        for state in states[1:]:
            finish(session.redo())
            self.assertEqual(self.state(), state)

    def test_a_stroke_changes_nothing_until_it_ends_and_spares_the_start(self):
        self.open()
        painted = [self.session.paint(Coordinate(0, col)) for col in (2, 1, 0)]
        self.assertEqual(painted, [True, True, False])
        self.assertEqual((self.session.stroke.rows[0], self.session.world.rows[0]), ("_XX", "___"))
        finish(self.session.end_stroke())
        self.assertEqual((self.session.stroke, self.session.world.rows[0]), (None, "_XX"))

    def test_the_cursor_follows_the_mode_the_edits_and_undo(self):
        self.open()
        session = self.session
        session.set_editing(True)
        self.assertEqual((session.can_delete(-1), session.can_delete(0)), (True, False))
        session.seek(1)
        finish(session.insert(Command.RIGHT))
        self.assertEqual((self.moves, session.playback.cursor), ("DRD", 2))
        finish(session.undo())
        self.assertEqual((self.moves, session.playback.cursor), ("DD", 1))
        session.set_editing(False)
        self.assertEqual(session.playback.cursor, 0)

    def test_the_chosen_square_stays_on_the_board(self):
        self.open()
        for direction in Direction.EAST, Direction.NORTH, Direction.EAST, Direction.EAST:
            self.session.choose(direction)
        self.assertEqual(self.session.chosen, (0, 2))
        finish(self.session.open(self.write("small.txt", "_"), None))
        self.assertIsNone(self.session.chosen)

    def test_a_route_replaces_the_commands_and_is_replayed_as_a_search(self):
        self.open()
        finish(self.session.find_route(Coordinate(1, 2)))
        self.assertEqual((self.moves, self.session.playback.is_searching), ("RRD", True))
        self.session.seek(99)
        self.assertFalse(self.session.playback.is_searching)

    def test_a_comparison_goes_to_its_step_and_ends_with_an_edit(self):
        self.open()
        self.session.compare(Comparison("out.txt", "wrong", "Why."), 2, Coordinate(0, 0))
        self.assertEqual(self.session.playback.ghost_square, (0, 0))
        self.session.seek(1)
        self.assertIsNone(self.session.playback.ghost_square)
        self.paint((0, 1))
        self.assertIsNone(self.session.playback.comparison)

    def test_a_long_script_does_not_cut_the_undo_and_its_versions_share_their_text(self):
        before = self.state()
        for col in range(1, 5):
            self.paint((9, col))
        finish(self.session.open(None, self.write("c.txt", f"Move Up\n{'#' * 9999}\n" * 1500)))
        for _ in range(5):
            finish(self.session.insert(Command.UP))
        pieces = {
            id(piece) for back in range(6) for piece in self.session.history.peek(-back).commands
        }
        self.assertEqual(len(pieces), len(self.session.version.commands) + 5)
        for _ in range(10):
            finish(self.session.undo())
        self.assertEqual(self.state(), before)


class FilesTest(SessionTest):
    def test_a_job_that_is_dropped_at_any_point_changes_nothing(self):
        before, path = self.state(), self.write("long.txt", "Move Right\nMove Left\n" * 5000)
        for _ in self.session.open(None, path):
            self.assertEqual(self.state(), before)
        self.assertEqual(self.session.playback.run.steps, 10_000)

    def test_one_file_cannot_be_saved_over_the_other(self):
        finish(self.session.new_board(2, 2))
        board, commands = self.session.documents
        board.save(self.folder / "a.txt")
        self.assertIn("holds the board", self.refusal(commands.save, Path("a.txt")).cause)

    def test_a_deleted_file_is_unsaved(self):
        self.open()
        Path("b.txt").unlink()
        self.assertEqual([each.is_unsaved for each in self.session.documents], [True, False])
