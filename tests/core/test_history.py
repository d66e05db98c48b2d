import unittest

from coursework.core.history import History


def history_of(first, *rest, **options):
    history = History(first)
    for state in rest:
        history.push(state, **options)
    return history


class HistoryTest(unittest.TestCase):
    def test_a_new_history_goes_nowhere(self):
        history = History("a")
        self.assertEqual((history.current, history.can_undo, history.can_redo), ("a", False, False))

    def test_undo_and_redo_stop_at_the_ends(self):
        history = history_of(*"abc")
        self.assertEqual([history.undo() for _ in range(3)], ["b", "a", "a"])
        self.assertEqual((history.can_undo, history.can_redo), (False, True))
        self.assertEqual([history.redo() for _ in range(3)], ["b", "c", "c"])

    def test_a_push_forgets_what_was_undone(self):
        history = history_of(*"abc")
        history.undo()
        history.push("d")
        self.assertEqual([history.redo(), history.undo(), history.undo()], ["d", "b", "a"])

    def test_the_distant_past_is_forgotten(self):
        history = history_of(*"abcde", undo_limit=2)
        self.assertEqual([history.undo() for _ in range(3)], ["d", "c", "c"])
