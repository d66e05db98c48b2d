import gc

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.core.geometry import Coordinate
from coursework.daleks import sprites
from coursework.daleks.game import new_game
from coursework.daleks.view.window import DaleksWindow
from coursework.grid.demo_windows import PicturesWindow, RaftWindow
from coursework.grid.shapes import BURST
from coursework.home import HomeWindow
from coursework.robot.files import EXAMPLES
from coursework.robot.view.window import RobotWindow
from coursework.rooms.building_file import BUNDLED_BUILDING
from coursework.rooms.room import Room
from coursework.rooms.view.window import RoomsWindow
from tests.daleks.test_window import pieces_of
from tests.monkey import Monkey


class RobotMonkey(Monkey):
    samples = (EXAMPLES[2].board, EXAMPLES[2].commands)

    def open_window(self):
        return RobotWindow(self.desktop)

    def check(self, window):
        moment, world = window.moment, window.moment.run.world
        self.assert_board_is_fresh(window.board)
        self.assertEqual(window.board.robot.square, moment.robot)
        self.assertEqual((window.board.rows, window.board.cols), (world.height, world.width))
        self.assertEqual(window.player.timeline.value, moment.place)
        self.assertEqual(window.work.moment.run.world, window.work.draft.world)
        self.assertEqual(
            "*" in window.title(), any(map(window.work.is_unsaved, window.work.documents))
        )

    def test_nothing_breaks(self):
        self.run_monkey()


class DaleksMonkey(Monkey):
    def open_window(self):
        return DaleksWindow(self.desktop, new_game(self.dice.randrange(1000)))

    def check(self, window):
        self.assert_board_is_fresh(window.board)
        position = window.game.position
        flashes = (sprites.SPARKLE, BURST)
        pieces = {(p.square, p.sprite) for p in window.board.pieces if p.sprite not in flashes}
        self.assertEqual(pieces, pieces_of(position))
        self.assertTrue(all(map(window.board.look_at, position.wrecks)))
        self.assertEqual(window.card.score.text, f"{window.game.score:,}")
        self.assertEqual(window.card.pips.count, position.safe_teleports)

    def test_nothing_breaks(self):
        self.run_monkey()


class RoomsMonkey(Monkey):
    samples = (BUNDLED_BUILDING,)

    def open_window(self):
        return RoomsWindow(self.desktop)

    def check(self, window):
        model = window.scene_state or window.quest or window.explorer
        self.assert_board_is_fresh(window.board)
        self.assertIs(Room.current_room, model.building.rooms[Room.current_room.number])
        self.assertEqual(
            window.board.miner.square, window.board.square_of(Room.current_room.number)
        )
        self.assertEqual(window.board.sight.plan, model.plan)
        if window.inspector.winfo_viewable():
            self.assertEqual(window.inspector.log.contents, model.log.doctest_text())
            for name, field in window.inspector.form.fields.items():
                if not (field.is_edited or field.reason.text):
                    self.assertEqual(field.entry.get(), str(getattr(model.selected, name)))

    def test_nothing_breaks(self):
        self.run_monkey()


class RaftMonkey(Monkey):
    def open_window(self):
        return RaftWindow(self.desktop)

    def check(self, window):
        self.assert_board_is_fresh(window.board)
        gap = window.board.look_at(Coordinate(0, window.game.raft.index("_")))
        self.assertEqual(gap.sprite, ())

    def test_nothing_breaks(self):
        self.run_monkey()


class PicturesMonkey(Monkey):
    def open_window(self):
        return PicturesWindow(self.desktop)

    def check(self, window):
        self.assert_board_is_fresh(window.board)

    def test_nothing_breaks(self):
        self.run_monkey()


class HomeMonkey(Monkey):
    def open_window(self):
        return HomeWindow(self.desktop)

    def check(self, window):
        kinds = [type(each) for each in self.desktop.windows if each.master is self.desktop]
        self.assertEqual(len(kinds), len(set(kinds)))

    def test_nothing_breaks(self):
        self.run_monkey()


class LeakTest(GuiTest):
    def census(self):
        gc.collect()
        questions = (("image", "names"), ("after", "info"), ("info", "commands"), ("info", "vars"))
        return [len(self.desktop.tk.splitlist(self.desktop.tk.call(*each))) for each in questions]

    def test_a_window_closed_in_mid_animation_leaves_nothing_behind(self):
        for kind, key in ((RobotWindow, "space"), (DaleksWindow, "p"), (RoomsWindow, "Left")):
            counts = []
            for _ in range(3):
                self.use(kind(self.desktop))
                self.press(key)
                self.window.destroy()
                self.desktop.update()
                counts.append(self.census())
            self.assertEqual(counts[1], counts[2], kind.NAME)
