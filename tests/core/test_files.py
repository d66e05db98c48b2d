import errno
import os
import sys
import unittest
from pathlib import Path
from unittest import mock

from coursework.core import files
from coursework.core.files import MIB, read_bytes, read_text, write_text
from tests.support import FolderTest

DENIED = PermissionError(errno.EACCES, "Permission denied")
DISK_FULL = OSError(errno.ENOSPC, "No space left on device")


class ReadingTest(FolderTest):
    def test_the_limit_is_exact(self):
        self.assertEqual(read_bytes(self.write("file", bytes(MIB)), MIB), bytes(MIB))
        error = self.refusal(read_bytes, self.write("file", bytes(MIB + 1)), MIB)
        self.assertEqual(error.cause, "The file is larger than the limit of 1 MiB.")

    def test_each_failure_names_its_cause(self):
        self.assertIn("a folder", self.refusal(read_bytes, self.folder, MIB).cause)
        self.assertIn("no such file", self.refusal(read_bytes, Path("missing"), MIB).cause)
        self.assertIn("null", self.refusal(read_bytes, Path("a\0b"), MIB).cause)
        with mock.patch("builtins.open", side_effect=DENIED):
            error = self.refusal(read_bytes, Path("secret"), MIB)
        self.assertEqual(str(error), "secret: The file cannot be read: permission denied.")

    def test_line_ends_and_the_byte_order_mark(self):
        self.assertEqual(read_text(self.write("file", "\ufeffa\r\nb\ré\n"), MIB), "a\nb\né\n")

    def test_another_encoding_is_refused_at_its_line(self):
        for end in b"\n", b"\r\n", b"\r":
            error = self.refusal(read_text, self.write("file", b"a" + end + b"caf\xe9"), MIB)
            self.assertEqual(error.cause, "This is not UTF-8. Save it as plain UTF-8 text.")
            self.assertEqual(error.line, 2)


class WritingTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.path = self.write("work.txt", "old")

    def assert_fails_safely(self, cause, text="new"):
        error = self.refusal(write_text, self.path, text)
        self.assertIn("work.txt: The file cannot be saved", str(error))
        self.assertIn(f": {cause}", error.cause)
        self.assertEqual((os.listdir(), self.path.read_text()), (["work.txt"], "old"))

    def test_new_and_replaced_files_are_utf_8_with_plain_newlines(self):
        for path in self.path, Path("new.txt"):
            write_text(path, "é\n")
            self.assertEqual(path.read_bytes(), b"\xc3\xa9\n")
        self.assertEqual(sorted(os.listdir()), ["new.txt", "work.txt"])

    def test_a_full_disk(self):
        with mock.patch("os.fsync", side_effect=DISK_FULL):
            self.assert_fails_safely("no space left on device")

    def test_a_read_only_folder(self):
        with mock.patch.object(files, "open", side_effect=DENIED, create=True):
            self.assert_fails_safely("permission denied")

    def test_a_read_only_file(self):
        with mock.patch("os.access", return_value=False):
            self.assert_fails_safely("the file is read-only")

    def test_a_file_that_another_program_holds_open(self):
        with mock.patch("os.replace", side_effect=DENIED):
            self.assert_fails_safely("permission denied")

    def test_text_that_cannot_be_encoded(self):
        self.assert_fails_safely("'utf-8' codec", "\ud800")

    def test_a_missing_folder(self):
        cause = self.refusal(write_text, Path("no/file"), "").cause
        self.assertIn(f"in the folder {self.folder / 'no'}: it does not exist", cause)

    @unittest.skipIf(sys.platform == "win32", "Windows cannot delete the current folder")
    def test_a_deleted_current_folder(self):
        os.mkdir("gone")
        os.chdir("gone")
        os.rmdir("../gone")
        self.assertIn("the current folder", self.refusal(write_text, "file", "").cause)
        write_text(self.path, "new")
        self.assertEqual(self.path.read_text(), "new")

    def test_a_file_that_is_held_open_only_for_a_moment_is_saved(self):
        attempts = [DENIED, DENIED, mock.DEFAULT]
        with (
            mock.patch.object(files, "RETRY_PAUSES", (0, 0)),
            mock.patch("os.replace", side_effect=attempts, wraps=os.replace),
        ):
            write_text(self.path, "new")
        self.assertEqual(self.path.read_text(), "new")

    @unittest.skipIf(sys.platform == "win32", "needs groups and permission bits")
    def test_the_group_is_kept_and_a_shared_file_is_as_open_as_its_folder(self):
        group = 4242 if os.geteuid() == 0 else os.getgroups()[-1]
        os.chown(self.path, -1, group)
        write_text(self.path, "new")
        self.assertEqual(self.path.stat().st_gid, group)
        os.chown(self.folder, -1, group)
        self.folder.chmod(0o770)
        write_text("scores", "", shared=True)
        facts = os.stat("scores")
        self.assertEqual((facts.st_mode & 0o777, facts.st_gid), (0o660, group))

    @unittest.skipIf(sys.platform == "win32", "needs links and permission bits")
    def test_links_and_permissions_are_kept(self):
        self.path.chmod(0o640)
        Path("link").symlink_to(self.path)
        write_text(Path("link"), "new")
        self.assertEqual((self.path.read_text(), self.path.stat().st_mode & 0o777), ("new", 0o640))
        self.assertTrue(Path("link").is_symlink())
