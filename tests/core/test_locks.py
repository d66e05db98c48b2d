import os
import sys
import unittest
from unittest import mock

from coursework.core import locks
from tests.support import FolderTest, run_python

DIES_HOLDING_IT = """
import os, pathlib
from coursework.core.locks import locked
with locked(pathlib.Path("shared.json")):
    os._exit(7)
"""


class LockTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.enter(mock.patch.object(locks, "ATTEMPTS", 2))

    def use(self, name="shared.json"):
        with locks.locked(self.folder / name):
            return "used"

    def test_only_one_holds_it_at_a_time(self):
        with locks.locked(self.folder / "shared.json"):
            self.assertIn("Another program", str(self.refusal(self.use)))
        self.assertEqual(self.use(), "used")

    def test_a_program_that_dies_lets_go(self):
        self.assertEqual(run_python("-c", DIES_HOLDING_IT).status, 7)
        self.assertEqual(self.use(), "used")

    def test_a_folder_that_cannot_be_written(self):
        self.assertIn("cannot be saved", str(self.refusal(self.use, "missing/shared.json")))

    @unittest.skipIf(sys.platform == "win32", "needs permission bits")
    def test_every_user_of_a_folder_can_use_its_lock(self):
        self.addCleanup(os.umask, os.umask(0o077))
        self.use()
        self.assertEqual(os.stat(".shared.json.lock").st_mode & 0o666, 0o666)

    def test_another_users_read_only_lock_file_still_locks(self):
        self.use()
        with mock.patch("os.open", side_effect=[PermissionError(), mock.DEFAULT], wraps=os.open):
            lock = locks.take_lock(".shared.json.lock")
        self.addCleanup(os.close, lock)
        self.assertIn("Another program", str(self.refusal(self.use)))
