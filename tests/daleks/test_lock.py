import sys
from unittest import mock

from coursework.daleks import lock
from tests.support import FolderTest, run_python

DIES_HOLDING_IT = """
import os, pathlib
from coursework.daleks.lock import locked
with locked(pathlib.Path("shared.json")):
    os._exit(7)
"""


class LockTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.enter(mock.patch.object(lock, "ATTEMPTS", 2))

    def use(self, name="shared.json"):
        with lock.locked(self.folder / name):
            return "used"

    def test_only_one_holds_it_at_a_time(self):
        with lock.locked(self.folder / "shared.json"):
            self.assertIn("Another program", str(self.refusal(self.use)))
        self.assertEqual(self.use(), "used")

    def test_a_program_that_dies_lets_go(self):
        self.assertEqual(run_python("-c", DIES_HOLDING_IT).status, 7)
        self.assertEqual(self.use(), "used")

    def test_a_folder_that_cannot_be_written(self):
        self.assertIn("cannot be saved", str(self.refusal(self.use, "missing/shared.json")))

    def test_windows_tries_again_while_the_file_is_busy(self):
        msvcrt = mock.Mock(**{"locking.side_effect": [PermissionError(), None]})
        with mock.patch.dict(sys.modules, msvcrt=msvcrt), mock.patch("sys.platform", "win32"):
            self.assertEqual(self.use(), "used")
        self.assertEqual(msvcrt.locking.call_count, 2)
