import io
import os
import stat
import sys
import unittest
from unittest import mock
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from coursework.probe import archive
from coursework.probe.archive import unpack
from tests.support import FolderTest


def zipped(files):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as file:
        for name, content in files.items():
            file.writestr(name, content)
    return data.getvalue()


class UnpackTest(FolderTest):
    def unpacked(self, data):
        out = self.folder / "deep" / "out"
        self.notes = unpack(self.write("work.zip", data), out)
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return sorted(
            os.path.relpath(f, out).replace("\\", "/") for f in files if f.name != "work.zip"
        )

    def test_litter_is_left_out(self):
        litter = ["__MACOSX/._A.java", ".DS_Store", ".idea/x.xml", "bin/A.class", "A.java~"]
        litter += ["venv/lib/six.py", "__pycache__/a.pyc", "Thumbs.db"]
        self.assertEqual(
            self.unpacked(zipped(dict.fromkeys([*litter, "./src/A.java"], ""))), ["src/A.java"]
        )

    def test_nothing_lands_outside_and_no_link_is_made(self):
        link = ZipInfo("link.py")
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        names = [
            "../up.py",
            "a/../../up.py",
            "..\\up2.py",
            "C:/up.py",
            f"{self.folder}/up.py",
            link,
        ]
        self.assertEqual(self.unpacked(zipped(dict.fromkeys([*names, "ok.py"], "x"))), ["ok.py"])
        self.assertEqual(len(self.notes), len(names))

    def test_names_that_windows_cannot_store_are_changed_and_none_is_overwritten(self):
        files = self.unpacked(zipped({"a?.py": "1", "a*.py": "2", "nul.py": "3", "b\\c.py": "4"}))
        self.assertEqual(files, ["_nul.py", "a_ (2).py", "a_.py", "b/c.py"])

    def test_a_mac_zip_that_does_not_say_that_its_names_are_utf8(self):
        data = zipped({"XXX.py": ""}).replace(b"XXX", "李".encode())
        self.assertEqual(self.unpacked(data), ["李.py"])

    def test_three_levels_of_zip_are_opened_and_four_refused(self):
        three = zipped({"a.zip": zipped({"b.ZIP": zipped({"c.py": ""})})})
        self.assertEqual(self.unpacked(three), ["a/b/c.py"])
        self.assertIn("3 levels", str(self.refusal(self.unpacked, zipped({"z.zip": three}))))

    def test_the_limits_cover_all_levels_together(self):
        data = zipped({"a.txt": "x" * 600, "b.zip": zipped({"c.txt": "x" * 600})})
        with mock.patch.object(archive, "MOST_BYTES", 1000):
            self.assertIn("unpacks to more", str(self.refusal(self.unpacked, data)))
        with mock.patch.object(archive, "MOST_FILES", 2):
            self.assertIn("2 files", str(self.refusal(self.unpacked, data)))

    def test_a_broken_zip_inside_costs_only_itself(self):
        self.assertIn("a.py", self.unpacked(zipped({"a.py": "", "old.zip": "not a zip"})))
        self.assertIn("old.zip", self.notes[0])

    def test_a_damaged_zip_is_read_or_refused(self):
        def read(path):
            try:
                unpack(path.replace(path.with_suffix(".zip")), self.folder / os.urandom(4).hex())
            except archive.InputError as error:
                raise archive.InputError(error.cause, "damaged") from None

        self.assert_survives_damage(read, zipped({"a/b.py": "print(1)\n" * 9, "c.py": "2"}), 150)

    @unittest.skipIf(sys.platform == "win32", "making a link needs special rights")
    def test_links_in_a_folder_are_not_followed(self):
        (self.folder / "work").mkdir()
        (self.folder / "work" / "a.py").symlink_to(self.write("private.txt", "x"))
        (self.folder / "work" / "all").symlink_to(self.folder)
        self.assertEqual(len(unpack(self.folder / "work", self.folder / "out")), 2)
        self.assertEqual(os.listdir("out"), [])
