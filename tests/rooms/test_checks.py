import unittest

from coursework.rooms import checks

AWKWARD_TEXTS = (
    "[exit] $x {", 'say "hi"', "it's", "'\"\\", "研究室", "می\u200cشود", "👩\u200d🔬",
    "Dr.\u00a0No", "class", "print", "Room", "rooms", "42", ">>> 1", "...", "<BLANKLINE>",
    "# doctest: +BAD", "Traceback (most recent call last):", "Café", "x" * 80,
)  # fmt: skip


class ChecksTest(unittest.TestCase):
    def test_names_in_any_script_are_kept_as_they_are(self):
        for name in AWKWARD_TEXTS:
            self.assertEqual(checks.checked_name(f" {name} "), name)

    def test_bad_names(self):
        for name in ("", "\u00a0", "x" * 81, "a\tb", "a\x1bb", "a\x85b", "a\u2028b", "\ud800"):
            self.assertRaises(ValueError, checks.checked_name, name)
        self.assertRaises(TypeError, checks.checked_name, None)

    def test_numbers_are_whole_and_bounded(self):
        for check, highest in ((checks.checked_number, 999_999), (checks.checked_nuggets, 10**6)):
            self.assertEqual((check(0), check(highest)), (0, highest))
            for value in (-1, highest + 1):
                self.assertRaises(ValueError, check, value)
            for value in (True, 1.0, "1", None):
                self.assertRaises(TypeError, check, value)

    def test_typed_numbers(self):
        typed = (" 15 ", "-5", "1.5", "")
        self.assertEqual([checks.number_or_text(text) for text in typed], [15, -5, "1.5", ""])
        self.assertEqual([checks.number_or_text(text) for text in ("1,000", "1,5")], [1000, "1,5"])
