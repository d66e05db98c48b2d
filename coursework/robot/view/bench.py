"""The bench, for queues."""

from coursework.bench.view.demos import SUBJECTS
from coursework.bench.view.window import BenchWindow
from coursework.robot.bench.kit import KIT
from coursework.robot.bench.scenes import SCENES
from coursework.ui.widgets.stage import Demos

DEMOS = Demos(SCENES, SUBJECTS)


class QueueBench(BenchWindow):
    KIT = KIT
    DEMOS = "robot.view.bench.DEMOS"


show_check = QueueBench.show_check
