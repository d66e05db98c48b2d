import json

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.core.geometry import Direction
from coursework.marking.results import Replay
from coursework.marking.view.class_window import ClassWindow
from coursework.marking.view.trial_window import TrialWindow
from coursework.robot.checks.assignment import ASSIGNMENT
from coursework.ui.start import window_class
from tests.robot.checks.test_program_checks import SAMPLES, results_of, talker_with


class CaseWindowTest(GuiTest):
    def open_case(self, habit, name):
        result = results_of(self.folder, talker_with(habit), [name])[name]
        stored = Replay(*json.loads(json.dumps(result.replay)))
        self.result = result._replace(replay=stored)
        viewer = window_class(ASSIGNMENT.viewers[stored.place])
        return self.use(viewer(self.desktop, self.folder, self.result, "student001"))

    def picked_out(self, tag):
        text = self.window.output.text
        return text.get(*text.tag_ranges(tag)).split() if text.tag_ranges(tag) else []

    def test_it_opens_at_the_fault_with_their_robot_as_a_ghost(self):
        window = self.open_case("blind going back", "obstacle-left")
        playback = window.playback
        self.assertTrue(playback.has_crashed)
        self.assertEqual(playback.ghost_square, playback.run.crash_square.step(Direction.WEST))
        self.assertEqual(len(window.board.pieces), 2)
        self.assert_shows("An obstacle does not stop the robot", self.result.happened)
        row, col = playback.ghost_square
        self.assertEqual(self.picked_out("error")[row][col], "O")
        self.assertIn("student001", window.title())
        self.assert_nothing_is_clipped()

    def test_their_output_follows_the_steps(self):
        window = self.open_case("small queue", "long")
        self.press("Home", "Right", "Right", "Right", "Left")
        playback = window.playback
        self.assertEqual((playback.place, playback.ghost_square), (2, None))
        self.assertEqual(self.picked_out("result"), playback.run.world.draw(playback.robot).split())
        self.click_button("Fault")
        self.assertEqual(window.playback.place, 41)
        self.assertEqual(
            self.picked_out("error"), ["Simulation", "end", "Type", "true", "to", "quit:"]
        )
        self.assert_board_is_fresh(window.board)

    def test_a_result_that_was_edited(self):
        window = self.open_case("never asks", "restart")
        broken = self.result._replace(replay=Replay("board", {"board": 7}))
        error = self.refusal(type(window), self.desktop, self.folder, broken, "student001")
        self.assertIn("no longer holds its case", error.cause)


class OpeningTest(GuiTest):
    """One student has a stale tail, and a robot that does not see obstacles."""

    def setUp(self):
        super().setUp()
        self.code = self.folder / "class" / "student001"
        self.code.mkdir(parents=True)
        for name, old, new in (
            ("linked_queue.py", "            self.tail = None", "            pass"),
            ("simulator.py", ' or board[row][col] == "X"', ""),
        ):
            source = (SAMPLES / "python" / name).read_text(encoding="utf-8")
            self.assertIn(old, source)
            (self.code / name).write_text(source.replace(old, new), encoding="utf-8")

    def assert_both_open(self):
        self.wait_for(lambda: "Show on the board" in self.text_of(), 120)
        self.wait_for(lambda: not self.window.poller.is_running, 120)
        for place, title in ("board", "Robot Case"), ("bench", "Bench"):
            self.button(f"Show on the {place}").invoke()
            self.assertIn(title, self.desktop.windows[-1].title())
        case, bench = self.desktop.windows[-2:]
        self.assertIsNotNone(case.playback.ghost_square)
        self.wait_for(lambda: not bench.session.is_working, 60)
        self.assertIn("dequeue", self.text_of(bench))

    def test_from_test_my_code(self):
        window = self.use(TrialWindow(self.desktop, "robot"))
        window.attempt(lambda: window.test(self.code))
        self.assert_both_open()

    def test_from_mark_a_class(self):
        window = self.use(ClassWindow(self.desktop, "robot"))
        window.attempt(lambda: window.mark(self.code.parent, self.folder / "out", None))
        self.assert_both_open()
