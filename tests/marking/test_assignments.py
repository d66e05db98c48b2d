"""What must hold for each app's assignment, and for its page of the manual."""

import re

from coursework.cli import APPS
from coursework.marking.assignment import load_assignment, matching
from coursework.marking.download import MOST_STUDENTS
from coursework.probe import archive, process, sources
from tests.marking.toy import read_marks, write_files
from tests.support import PROJECT, FolderTest, run_cli

PAGE = (PROJECT / "docs" / "checks.md").read_text(encoding="utf-8")


class AssignmentsTest(FolderTest):
    def each(self):
        return map(load_assignment, APPS)

    def test_the_rubric_and_the_columns_name_real_checks(self):
        for assignment in self.each():
            names = [check.name for check in assignment.checks(0)]
            self.assertEqual([check.name for check in assignment.checks(5)], names)
            for number, check in enumerate(assignment.checks(0)):
                self.assertIn(check.needs, [None, *names[:number]], check.name)
            groups = assignment.columns.values()
            self.assertCountEqual([n for group in groups for n in matching(group, names)], names)
            for part in assignment.rubric.parts:
                for pattern in (*part.checks, *assignment.rubric.zero_unless):
                    self.assertTrue(matching([pattern], names), pattern)

    def test_the_manual_has_every_check_and_each_rubric(self):
        for assignment in self.each():
            section = PAGE.partition(f"\n## {assignment.title}\n")[2].partition("\n## ")[0]
            rubric = [
                (part.title, str(part.points), ", ".join(f"`{name}`" for name in part.checks))
                for part in assignment.rubric.parts
            ]
            self.assertEqual(re.findall(r"^\| (.+) \| (\d+) \| (.+) \|$", section, re.M), rubric)
            cells = " ".join(re.findall(r"^\| (`.+?) \|", section, re.M))
            listed = ["builds", *re.findall("`(.+?)`", cells)]
            self.assertCountEqual(listed, assignment.descriptions)

    def test_the_manual_has_the_limits(self):
        for value in (
            f"{MOST_STUDENTS:,} |",
            f"{archive.MOST_BYTES >> 20} MiB, {archive.MOST_FILES:,} files",
            f"{archive.MOST_LEVELS} |",
            f"{sources.MOST_SOURCE >> 20} MiB |",
            f"{process.TIME_LIMIT:g} s,",
        ):
            self.assertIn(f"| {value}", PAGE)

    def test_a_class_that_hands_the_starter_back(self):
        for app in APPS:
            run_cli(app, "start", f"{app}/student001")
            write_files(app, {"student002/report.pdf": ""})
            self.assertEqual(run_cli(app, "mark", app, "--out", f"{app}-marks").status, 0)
            starter, report = read_marks(f"{app}-marks").values()
            self.assertEqual(starter["builds"], "right")
            self.assertIn("wrong", starter.values())
            self.assertEqual((report["points"], report["builds"]), ("", "cannot tell"))
