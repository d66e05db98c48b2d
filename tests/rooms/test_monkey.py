from tests.gui import need_windows

need_windows()

from coursework.rooms.building_file import BUNDLED_BUILDING
from coursework.rooms.room import Room
from coursework.rooms.view.window import RoomsWindow
from tests.monkey import Monkey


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
