"""The bench, for Rooms."""

from coursework.bench.view.demos import SUBJECTS
from coursework.bench.view.window import BenchWindow
from coursework.rooms.bench.kit import KIT
from coursework.rooms.bench.scenes import SCENES
from coursework.ui.widgets.stage import Demos

DEMOS = Demos(SCENES, SUBJECTS)


class RoomBench(BenchWindow):
    SHARES = (4, 3)  # a Room is tall
    KIT = KIT
    DEMOS = "rooms.view.bench.DEMOS"


show_check = RoomBench.show_check
