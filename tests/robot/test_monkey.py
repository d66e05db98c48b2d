from tests.gui import need_windows

need_windows()

from coursework.robot.reading.files import EXAMPLES
from coursework.robot.view.window import RobotWindow
from tests.monkey import Monkey


class RobotMonkey(Monkey):
    samples = (EXAMPLES[2].board, EXAMPLES[2].commands)

    def open_window(self):
        return RobotWindow(self.desktop)

    def check(self, window):
        playback, world = window.session.playback, window.session.playback.run.world
        self.assert_board_is_fresh(window.board)
        self.assertEqual(window.board.robot.square, playback.robot)
        self.assertEqual((window.board.rows, window.board.cols), (world.height, world.width))
        self.assertEqual(window.player.timeline.value, playback.place)
        self.assertEqual(window.session.playback.run.world, window.session.world)
        self.assertEqual(
            "*" in window.title(), any(each.is_changed for each in window.session.documents)
        )

    def test_nothing_breaks(self):
        self.run_monkey()
