import os
from pathlib import Path

from coursework.core import files
from coursework.core.paths import Origin, typed_path
from tests.support import FolderTest


class PathTest(FolderTest):
    def test_typed_paths(self):
        for text in " a b.txt ", '"a b.txt"', "'a b.txt'", "“a b.txt”":
            self.assertEqual(typed_path(text), Path("a b.txt"))
        self.assertEqual(typed_path('"~/a.txt"'), self.folder / "a.txt")
        self.assertEqual(typed_path("'"), Path("'"))

    def test_an_origin_notices_a_change_that_saving_would_destroy(self):
        origin = Origin(self.write("file", "one"))
        self.assertFalse(origin.changed_on_disk())
        self.write("file", "three")
        self.assertTrue(origin.changed_on_disk())
        os.remove("file")
        self.assertFalse(origin.changed_on_disk())

    def test_a_change_is_noticed_by_its_time_alone_or_its_size_alone(self):
        for text, later in (("two", 2 * 10**9), ("three", 0)):
            origin = Origin(self.write("file", "one"))
            before = os.stat("file").st_mtime_ns
            os.utime(self.write("file", text), ns=(before, before + later))
            self.assertTrue(origin.changed_on_disk())

    def test_only_our_own_files_are_bundled(self):
        self.assertTrue(Origin(Path(files.__file__)).bundled)
        self.assertFalse(Origin(Path("mine.txt")).bundled)
