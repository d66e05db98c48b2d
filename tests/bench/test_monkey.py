from tests.gui import need_windows

need_windows()

from coursework.robot.view.bench import QueueBench
from coursework.rooms.view.bench import RoomBench
from tests.bench.test_session import SAMPLES
from tests.monkey import Monkey

STATEMENTS = ("b = a", "del a", "queue = None", "x = [queue, {1: {2}}]", "1 / 0", "import os")


class BenchMonkey(Monkey):
    samples = (SAMPLES / "ring.py",)

    def open_window(self):
        window = self.kind(self.desktop)
        self.wait_for(lambda: window.session.history, 60)
        return window

    def some_text(self):
        if self.dice.random() < 0.5:
            super().some_text()
        elif self.window.calls.prompt.winfo_viewable():
            self.window.calls.prompt.focus_force()
            self.type(self.dice.choice(STATEMENTS))

    def check(self, window):
        self.wait_for(lambda: not window.session.is_working, 60)
        session = window.session
        self.assertIs(window.code.listing, session.recording.listings[session.step])
        self.assertLessEqual(len(session.history.outcomes), len(session.history.calls))
        if window.diagram.diagram is not None:
            drawn = {box.key for box, _ in window.diagram.diagram.boxes if type(box.key) is int}
            objects = session.recording.pictures[session.step].now.objects.keys()
            self.assertLessEqual(drawn, objects)
            self.assertEqual(bool(drawn), bool(objects))

    def test_nothing_breaks_among_queues(self):
        self.kind = QueueBench
        self.run_monkey()

    def test_nothing_breaks_among_rooms(self):
        self.kind = RoomBench
        self.run_monkey()
