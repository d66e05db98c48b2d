from tests.gui import need_windows

need_windows()

from coursework.rooms.plans.building_file import BUNDLED_BUILDING
from coursework.rooms.room import Room
from coursework.rooms.view.window import RoomsWindow
from tests.monkey import Monkey


class RoomsMonkey(Monkey):
    samples = (BUNDLED_BUILDING,)

    def open_window(self):
        return RoomsWindow(self.desktop)

    def check(self, window):
        if window.in_demo:
            return
        session = window.session
        self.assert_board_is_fresh(window.board)
        self.assertIs(Room.current_room, session.standing_in)
        self.assertEqual(
            window.board.miner.square, window.board.square_of(Room.current_room.number)
        )
        self.assertEqual(window.board.shown.layout.plan, session.history.current)
        if window.inspector.winfo_viewable():
            explorer = session.explorer
            self.assertEqual(window.inspector.log.contents, explorer.log.doctest_text())
            for name, field in window.inspector.form.fields.items():
                if not field.is_pending:
                    self.assertEqual(field.entry.get(), str(getattr(explorer.selected, name)))

    def test_nothing_breaks(self):
        self.run_monkey()
