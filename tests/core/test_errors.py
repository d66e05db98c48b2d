import unittest
from pathlib import Path

from coursework.core.errors import InputError


class InputErrorTest(unittest.TestCase):
    def test_the_message_gives_as_much_of_the_place_as_is_known(self):
        for place, message in (
            ((), "Bad."),
            ((Path("a.txt"),), "a.txt: Bad."),
            (("a.txt", 3), "a.txt, line 3: Bad."),
            (("a.txt", 3, 7), "a.txt, line 3, column 7: Bad."),
            ((None, 3, 7), "line 3, column 7: Bad."),
        ):
            self.assertEqual(str(InputError("Bad.", *place)), message)

    def test_the_parts_are_kept(self):
        error = InputError("Bad.", "a.txt", 3, 7)
        self.assertEqual(
            (error.cause, error.file, error.line, error.column), ("Bad.", "a.txt", 3, 7)
        )
