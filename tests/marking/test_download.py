import itertools
import random
import stat
import unicodedata
import zipfile
from unittest import mock

from coursework.marking.download import Download
from tests.marking.toy import files_in, write_files, zipped
from tests.support import FolderTest

DATE, LATER = "2024-03-01-10-00-00", "2024-03-02-09-00-00"


class DownloadTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.numbers = itertools.count()

    def fresh(self):
        return self.folder / str(next(self.numbers))

    def open(self, path):
        download = Download(path)
        self.addCleanup(download.close)
        return download

    def open_zip(self, files):
        return self.open(self.write(f"{self.fresh().name}.zip", zipped(files)))

    def contents(self, download):
        found = []
        for handed in download.handed:
            download.copy(handed, folder := self.fresh())
            found.append((handed.student.name, handed.student.id, sorted(files_in(folder))))
        return found

    def assert_splits(self, files, expected, strays=()):
        """The same comes of the zip, of it unpacked, and of either inside a wrapping folder."""
        files = files if isinstance(files, dict) else dict.fromkeys(files, "")
        wrapped = {f"download/{name}": content for name, content in files.items()}
        for each in (files, wrapped) if len(expected) > 1 else (files,):
            for download in (self.open_zip(each), self.open(write_files(self.fresh(), each))):
                self.assertEqual(self.contents(download), expected)
                self.assertEqual(download.strays, list(strays))
                folders = {handed.student.folder.casefold() for handed in download.handed}
                self.assertEqual(len(folders), len(expected))
        return {handed.student.name: handed.student for handed in download.handed}


class CanvasTest(DownloadTest):
    def test_files_go_back_to_their_own_names(self):
        students = self.assert_splits(
            {
                "student001_1001_50001_Queue-1.java": "",
                "student001_1001_50002_2024_01_Main.java": "",
                "student002_LATE_1002_50003_work.zip": zipped({"a/b.py": "", "__MACOSX/._b": ""}),
                "student003_1003_text.html": "",
                "student004_1004_50004_Main.class": "",
                "notes.txt": "",
                ".DS_Store": "",
            },
            [
                ("student001", "1001", ["2024_01_Main.java", "Queue-1.java"]),
                ("student002", "1002", ["work/a/b.py"]),
                ("student003", "1003", ["text.html"]),
                ("student004", "1004", []),
            ],
            strays=["notes.txt"],
        )
        self.assertEqual(students["student002"].remarks, ["Handed in late."])
        self.assertEqual(students["student001"].remarks, [])

    def test_two_students_of_one_name_stay_two(self):
        self.assert_splits(
            ["student_1001_501_a.py", "student_1002_502_a.py"],
            [("student", "1001", ["a.py"]), ("student", "1002", ["a.py"])],
        )

    def test_names_with_underscores_numbers_and_any_script(self):
        names = ["late", "student_b_c", "team_1", "team_2", "студент", "छात्र", "学生"]
        self.assert_splits(
            [f"{name}_{1000 + n}_{5000 + n}_a.py" for n, name in enumerate(names)],
            [(name, str(1000 + n), ["a.py"]) for n, name in enumerate(names)],
        )

    def test_anonymous_marking(self):
        students = self.assert_splits(
            ["anon_a1B2c_501_a.py", "LATE_anon_12345_502_a.py", "anon_A1b2C_link.html"],
            [
                ("anon_12345", "12345", ["a.py"]),
                ("anon_A1b2C", "A1b2C", ["link.html"]),
                ("anon_a1B2c", "a1B2c", ["a.py"]),
            ],
        )
        self.assertEqual(students["anon_12345"].remarks, ["Handed in late."])

    def test_several_zips_are_remarked_on(self):
        names = ["a_1001_501_old.zip", "a_1001_502_new.zip", "b_1002_503_x.zip"]
        remarks = [each.student.remarks for each in self.open_zip(dict.fromkeys(names, "")).handed]
        self.assertEqual(remarks, [["Several zips were marked together."], []])

    def test_short_ids(self):
        self.assert_splits(
            ["a_7_31_x.py", "a_7_32_y.py", "b_8_33_x.py"],
            [("a", "7", ["x.py", "y.py"]), ("b", "8", ["x.py"])],
        )

    def test_names_that_only_look_like_canvas_do_not_merge_a_class(self):
        for names in (
            ["hw_4_1_student001", "hw_4_1_student002"],
            ["lab_4_1001_a", "lab_4_1002_b"],
            ["hw_4_1_student001", "hw_4_1_student002", "hw_4_1_student003", "hw_5_1_student004"],
        ):
            files = {f"{name}.zip": zipped({"a.py": ""}) for name in names}
            self.assert_splits(files, [(name, "", [f"{name}/a.py"]) for name in names])

    def test_work_added_by_hand_gets_a_row(self):
        self.assert_splits(
            ["a_1001_501_x.py", "b_1002_502_x.py", "emailed/x.py"],
            [("a", "1001", ["x.py"]), ("b", "1002", ["x.py"]), ("emailed", "", ["x.py"])],
        )


class BlackboardTest(DownloadTest):
    def test_underscores_in_the_assignment_and_the_username(self):
        self.assert_splits(
            [f"Lab_4 robot_a_b_attempt_{DATE}_my_queue.py", f"Lab_4 robot_b_poging_{DATE}_x.py"],
            [("a_b", "a_b", ["my_queue.py"]), ("b", "b", ["x.py"])],
        )

    def test_the_receipt_gives_the_name_and_is_not_the_students_work(self):
        self.assert_splits(
            {
                f"Lab_s_1_attempt_{DATE}.txt": "Name: Student (One) Élan (s_1)\r\nAssignment: Lab",
                f"Lab_s_1_attempt_{DATE}_board.txt": "",
                f"Lab_s_2_attempt_{DATE}.txt": "\ufeffName: Student Two (s_2)\n",
            },
            [("Student (One) Élan", "s_1", ["board.txt"]), ("Student Two", "s_2", [])],
        )

    def test_the_last_attempt_with_code_is_marked(self):
        students = self.assert_splits(
            [
                f"Lab_a_attempt_{DATE}_old.py",
                f"Lab_a_attempt_{LATER}_new.py",
                f"Lab_b_attempt_{DATE}_only.py",
                f"Lab_b_attempt_{LATER}_report.pdf",
            ],
            [("a", "a", ["new.py"]), ("b", "b", ["only.py"])],
        )
        self.assertEqual(students["a"].remarks, ["Attempt 2 of 2 was marked."])
        self.assertEqual(students["b"].remarks, ["Attempt 1 of 2 was marked."])


class MoodleTest(DownloadTest):
    def test_every_layout(self):
        self.assert_splits(
            [
                "Student A_11_assignsubmission_file_/src/a.py",
                "Student A_11_assignsubmission_onlinetext_/onlinetext.html",
                "Student A_12_assignsubmission_file/b.py",
                "Student_B_3_13_assignsubmission_file_my_1_2_c.py",
                "Participant_14_assignsubmission_file_/d.py",
            ],
            [
                ("Participant", "14", ["d.py"]),
                ("Student A", "11", ["onlinetext.html", "src/a.py"]),
                ("Student A", "12", ["b.py"]),
                ("Student_B_3", "13", ["my_1_2_c.py"]),
            ],
        )

    def test_a_class_of_one(self):
        self.assert_splits(["A_1_assignsubmission_file_/x/a.py"], [("A", "1", ["x/a.py"])])


class PlainTest(DownloadTest):
    def test_folders_and_archives_are_students_and_loose_files_are_listed(self):
        self.assert_splits(
            {
                "student10/a.py": "",
                "student2.ZIP": zipped({"inner.zip": zipped({"a.py": ""})}),
                "student3/": "",
                "student4.tar.gz": "",
                "student5/.idea/workspace.xml": "",
                "Board.java": "",
                "__MACOSX/student10/._a.py": "",
            },
            [
                ("student2", "", ["student2/inner/a.py"]),
                ("student3", "", []),
                ("student4", "", ["student4.tar.gz"]),
                ("student5", "", []),
                ("student10", "", ["a.py"]),
            ],
            strays=["Board.java"],
        )

    def test_a_class_of_one_is_not_split_into_its_folders(self):
        for names in (["src/a.py", "test/b.py"], ["project/a.py"], ["a.py", "b/x.py", "c/x.py"]):
            self.assert_splits(
                [f"student001/{name}" for name in names], [("student001", "", names)]
            )

    def test_a_folder_and_a_zip_of_one_name_are_told_apart(self):
        download = self.open_zip({"a/x.py": "", "a.zip": zipped({}), "A/x.py": ""})
        self.assertEqual(sorted(each.student.id for each in download.handed), ["A", "a", "a.zip"])

    def test_a_download_inside_a_download_is_not_marked_as_one_student(self):
        section = zipped({"a_1001_501_x.py": "", "b_1002_502_x.py": ""})
        download = self.open_zip({"section1.zip": section})
        error = self.refusal(download.copy, download.handed[0], self.fresh())
        self.assertIn("several students", error.cause)

    def test_nobody_is_dropped_or_merged_whatever_they_are_called(self):
        dice = random.Random(4)
        pieces = ["a", "A", "_", " ", "é", "7", "2024", "-", "'", "LATE", "con", "李", "."]
        layouts = [
            "{name}_{id}_{file}_{n}.py",
            "Lab 4_{name}{id}_attempt_" + DATE + "_{n}.py",
            "{name}_{id}_assignsubmission_file_/{n}.py",
        ]
        for layout in layouts * 5:
            names = ["s" + "".join(dice.choices(pieces, k=3)) + "x" for _ in range(20)]
            files = {
                layout.format(name=name, id=1000 + i, file=5000 + 2 * i + n, n=n): str(i)
                for i, name in enumerate(names)
                for n in range(2)
            }
            download = self.open_zip(files)
            self.assertEqual([len(each.originals) for each in download.handed], [
                1 if "/" in layout else 2
            ] * 20, files)  # fmt: skip


class ZipTest(DownloadTest):
    def without_utf8_flag(self, name, encoding):
        stand_in = "#" * len(name.encode(encoding))
        data = zipped({f"{stand_in}/a.py": "", "z/a.py": ""})
        path = self.write(f"{encoding}.zip", data.replace(stand_in.encode(), name.encode(encoding)))
        return [each[::2] for each in self.contents(self.open(path))]

    def test_names_that_the_zip_does_not_mark_as_utf8(self):
        expected = [("Élève", ["a.py"]), ("z", ["a.py"])]
        self.assertEqual(self.without_utf8_flag("Élève", "cp437"), expected)
        from_a_mac = unicodedata.normalize("NFD", "Élève")
        self.assertEqual(self.without_utf8_flag(from_a_mac, "utf-8"), expected)
        garbled = self.without_utf8_flag("学生", "gbk")
        self.assertEqual([files for _, files in garbled], [["a.py"], ["a.py"]])

    def test_backslashes(self):
        data = zipped({"a#x.py": "", "b#x.py": ""}).replace(b"#x.py", b"\\x.py")
        found = self.contents(self.open(self.write("class.zip", data)))
        self.assertEqual(found, [("a", "", ["x.py"]), ("b", "", ["x.py"])])

    def test_what_leads_outside_and_links_are_never_written(self):
        link = zipfile.ZipInfo("a/link.py")
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        download = self.open_zip({"a/x.py": "", "a/../../up.py": "", link: "x.py", "../out.py": ""})
        notes = download.copy(download.handed[0], self.folder / "deep" / "down")
        self.assertEqual(sorted(files_in(self.folder)), ["0.zip", "deep/down/x.py"])
        self.assertEqual(len(notes), 2)
        self.assertEqual((len(download.handed), download.strays), (1, ["../out.py"]))

    def test_a_limit_refuses_only_that_student(self):
        deep = {"x.py": ""}
        for _ in range(4):
            deep = {"in.zip": zipped(deep)}
        download = self.open_zip({"a/big": "x" * 5000, "b.zip": deep["in.zip"], "c/x.py": ""})
        big, nested, fine = download.handed
        with mock.patch("coursework.probe.archive.MOST_BYTES", 4000):
            self.assertIn("MiB", self.refusal(download.copy, big, self.fresh()).cause)
        self.assertIn("levels", self.refusal(download.copy, nested, self.fresh()).cause)
        self.assertEqual(download.copy(fine, self.fresh()), [])

    def test_refusals(self):
        crowd = zipped({f"s{number}/a.py": "" for number in range(2001)})
        for content, cause in (
            (crowd, "2,000 students"),
            (b"not a zip", "cannot be opened"),
            (zipped({"Main.java": "", "Queue.java": ""}), "No student was found"),
        ):
            self.assertIn(cause, self.refusal(Download, self.write("class.zip", content)).cause)
        self.assertIn("no such", self.refusal(Download, self.folder / "missing").cause)

    def test_damage(self):
        def read(path):
            Download(path).close()

        sample = zipped({"a_1001_501_x.py": "x", f"L_b_attempt_{DATE}.txt": "Name: B (b)"})
        self.assert_survives_damage(read, sample)
