import unittest

from coursework.core.text import closest, count_of, excerpt, simplified


class TextTest(unittest.TestCase):
    def test_count_of(self):
        counts = [count_of(count, "line") for count in (0, 1, 1200)]
        self.assertEqual(counts, ["0 lines", "1 line", "1,200 lines"])
        self.assertEqual(count_of(3, "try", "tries"), "3 tries")

    def test_simplified(self):
        self.assertEqual(simplified(" MOVE\xa0\t Up "), "move up")

    def test_an_excerpt_is_short(self):
        self.assertEqual((excerpt("abcde", 5), excerpt("abcdef", 5)), ("abcde", "abcd…"))

    def test_an_excerpt_is_safe_in_a_terminal(self):
        self.assertEqual(excerpt("a\nb\x1b[2J\ud800"), "a b\ufffd[2J\ufffd")

    def test_closest(self):
        self.assertEqual(closest("nroth", ["North", "South"]), "North")
        self.assertIsNone(closest("banana", ["North", "South"]))
