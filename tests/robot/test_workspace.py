import random
from pathlib import Path

from coursework.core.geometry import Coordinate
from coursework.core.jobs import finish
from coursework.robot.commands import Command
from coursework.robot.workspace import Workspace, starting_draft
from tests.support import FolderTest


class WorkspaceTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.work = Workspace(starting_draft())

    def state(self):
        run = self.work.moment.run
        self.assertEqual((run.world, run.script), (self.work.draft.world, self.work.draft.script))
        return run.world, run.script.text

    def test_undo_and_redo_retrace_any_edits(self):
        dice, work, states = random.Random(4), self.work, [self.state()]
        for _ in range(40):
            edits = (
                work.new_board(dice.randint(2, 9), dice.randint(2, 9)),
                work.change_world(
                    work.draft.world.with_square(Coordinate(1, 1), dice.choice("_X"))
                ),
                work.change_commands(work.draft.script.with_inserted(2, Command.UP), 3),
            )
            finish(dice.choice(edits))
            states.append(self.state())
        for state in reversed(states[:-1]):
            finish(work.undo())
            self.assertEqual(self.state(), state)
        self.assertFalse(any(map(work.is_unsaved, work.documents)))
        for state in states[1:]:
            finish(work.redo())
            self.assertEqual(self.state(), state)

    def test_a_job_that_is_dropped_at_any_point_changes_nothing(self):
        before, path = self.state(), self.write("long.txt", "Move Right\nMove Left\n" * 5000)
        for _ in self.work.open(None, path):
            self.assertEqual(self.state(), before)
        self.assertEqual(self.work.moment.run.steps, 10_000)

    def test_one_file_cannot_be_saved_over_the_other(self):
        board, commands = self.work.documents
        self.work.save(board, self.folder / "a.txt")
        refusal = self.refusal(self.work.save, commands, Path("a.txt"))
        self.assertIn("holds the board", refusal.cause)

    def test_opening_one_file_leaves_the_edits_of_the_other_to_undo(self):
        before = self.state()
        finish(self.work.new_board(2, 2))
        finish(self.work.open(None, self.write("c.txt", "Move Down")))
        finish(self.work.undo())
        finish(self.work.undo())
        self.assertEqual(self.state(), before)

    def test_a_deleted_file_needs_saving_again(self):
        board, path = self.work.draft.board_file, self.folder / "a.txt"
        self.work.save(board, path)
        self.assertFalse(self.work.needs_saving(board))
        path.unlink()
        self.assertTrue(self.work.needs_saving(board))

    def test_a_board_alone_starts_with_no_commands(self):
        self.assertEqual(starting_draft(self.write("b.txt", "__\n")).script.commands, [])
