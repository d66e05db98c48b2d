import csv

from coursework.core.spreadsheet import csv_line, write_csv
from tests.support import FolderTest


class SpreadsheetTest(FolderTest):
    def test_a_file_has_the_mark_that_excel_needs_and_reads_back(self):
        write_csv("marks.csv", [["李", 'a "b", c', 7], ["王", "two\nlines", -1]])
        self.assertEqual((self.folder / "marks.csv").read_bytes()[:3], b"\xef\xbb\xbf")
        with open("marks.csv", encoding="utf-8-sig", newline="") as file:
            rows = list(csv.reader(file))
        self.assertEqual(rows, [["李", 'a "b", c', "7"], ["王", "two lines", "-1"]])

    def test_text_never_starts_a_formula(self):
        self.assertEqual(csv_line(["=1", "\t+2", "a;@b", "a-b"]), "'=1,' +2,a;'@b,a-b")
