import re
from pathlib import Path

from coursework.marking.results import Verdict
from coursework.marking.runner import run_checks
from coursework.probe.calls import Call
from coursework.probe.probe import Probe
from coursework.probe.submission import open_submission
from coursework.rooms.checks.assignment import CHECKS, RUBRIC
from tests.jdk import needs_jdk
from tests.support import PROJECT, FolderTest, run_cli

_, *PIECES = re.split(
    r"(?m)^=== (.*)\n", Path(__file__).with_name("right-solutions.txt").read_text("utf-8")
)
SOLUTIONS = dict(zip(PIECES[::2], PIECES[1::2], strict=True))

LAST = "def __str__"
# Changes to the plain solution: the checks that must then be wrong, the old text, and the new.
PYTHON_FAULTS = (
    ("builds", "class Room:", "class Room"),
    ("constructor accessors quiz-right to-string", "nuggets\n        self", "0\n        self"),
    ("constructor", "self, number, name, research_area, nuggets", "self, number"),
    ("constructor", "self._south = -1", "self._south = nothing"),
    ("accessors", "return self._name\n", "return self._research_area\n"),
    ("accessors", "return self._number\n", "print(self._number)\n"),
    ("accessors", "def get_nuggets", "def _get_nuggets"),
    ("mutators", "name):\n        self._name = name", "name):\n        self.name = name"),
    ("mutators", "area):\n        self._research_area =", "area):\n        self._name ="),
    ("read-only-number", LAST, "def set_number(self, n): self._number = n\n    " + LAST),
    ("neighbours", "= -1", "= 0"),
    ("quiz-right", "            return self._nuggets", "            return 17"),
    ("quiz-right", "answer == self", "answer is self"),
    ("quiz-right", "            return self._nuggets", "            while True: print('Right!')"),
    ("quiz-right", "answer == self", "answer.lower() == self"),
    ("quiz-wrong", "        return 0\n", ""),
    ("quiz-wrong", "answer == self", "answer in self"),
    ("to-string", "__str__", "describe"),
    ("to-string", ", {self._nuggets} nuggets", ""),
    ("to-string", 'return f"', 'return str([*vars(self).values()]) or f"'),
    ("current-room", "    current_room = None\n", ""),
    ("current-room", LAST, "def enter(self): self.current_room = self\n    " + LAST),
    ("separate-objects", "self._name", "Room._name"),
    ("separate-objects", "self._east", "Room._east"),
)  # fmt: skip
# Java is slow to compile, so each of these has several faults.
JAVA_FAULTS = (
    (
        ("accessors", "return name;", "return researchArea;"),
        ("read-only-number", "final int number;", "int number; void setNo(int n) { number = n; }"),
        ("neighbours", " = -1", ""),
        ("quiz-right", "answer.equals(researchArea)", "answer == researchArea"),
        ("quiz-wrong", ": 0;", ": 1;"),
        ("to-string", "@Override\n    public String toString", "public String describe"),
        ("current-room", "static Room", "Room"),
    ),
    (
        ("constructor accessors to-string", "this.number = number;", "this.number = 0;"),
        ("mutators", "{ this.name = name; }", "{ name = name; }"),
        ("separate-objects", "private int nuggets", "private static int nuggets"),
    ),
)  # fmt: skip


class ChecksTest(FolderTest):
    def results(self, name, *changes):
        source = SOLUTIONS[name]
        for old, new in changes:
            self.assertIn(old, source)
            source = source.replace(old, new)
        self.path = self.folder / name
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(source, encoding="utf-8")
        return run_checks(CHECKS, self.folder / Path(name).parts[0])

    def having(self, verdict, results):
        return {name: each.reason for name, each in results.items() if each.verdict is verdict}

    def assert_all_right(self, suffix):
        for name in SOLUTIONS:
            if name.endswith(suffix):
                with self.subTest(name):
                    results = self.results(name)
                    self.assertEqual(self.having(Verdict.WRONG, results), {})
                    self.assertEqual(self.having(Verdict.CANNOT_TELL, results), {})
                    self.assertEqual(RUBRIC.score(results).points, 100)

    def assert_wrong(self, names, results):
        wrong = self.having(Verdict.WRONG, results)
        self.assertEqual(set(wrong), set(names.split()), wrong)

    def test_every_style_of_python_is_right(self):
        self.assert_all_right(".py")

    @needs_jdk
    def test_every_style_of_java_is_right(self):
        self.assert_all_right(".java")

    def test_the_model_answer_is_right(self):
        results = run_checks(CHECKS, PROJECT / "coursework" / "rooms" / "room.py")
        self.assertEqual(len(self.having(Verdict.RIGHT, results)), 11, results)

    def test_each_python_fault_fails_its_own_checks(self):
        for names, *change in PYTHON_FAULTS:
            with self.subTest(change):
                self.assert_wrong(names, self.results("python/room.py", change))

    @needs_jdk
    def test_each_java_fault_fails_its_own_checks(self):
        for faults in JAVA_FAULTS:
            results = self.results("java/Room.java", *(change for _, *change in faults))
            self.assert_wrong(" ".join(names for names, *_ in faults), results)

    def test_neighbours_that_are_given_must_keep_their_sides(self):
        results = self.results(
            "python-eight-letters/a8.py", ('"E": e', '"E": w'), ('"W": w', '"W": e')
        )
        self.assert_wrong("neighbours", results)

    def test_the_quiz_and_the_text_follow_the_mutators(self):
        copy = ("self._south = -1", "self._south = -1; self._copy = research_area")
        quiz = ("answer == self._research_area", "answer == self._copy")
        text = ("{self._research_area}", "{self._copy}")
        self.assert_wrong("quiz-right to-string", self.results("python/room.py", copy, quiz, text))

    def test_a_to_string_that_prints_does_not_hide_a_right_str(self):
        change = (LAST, "def toString(self): print(self)\n    " + LAST)
        self.assertEqual(RUBRIC.score(self.results("python/room.py", change)).points, 100)

    @needs_jdk
    def test_a_misspelt_to_string_is_left_to_a_person(self):
        change = ("@Override\n    public String toString", "public String tostring")
        results = self.results("java/Room.java", change)
        self.assertEqual(list(self.having(Verdict.CANNOT_TELL, results)), ["to-string"])

    def test_neighbours_are_missing_only_if_nothing_could_be_them(self):
        path = self.folder / "room.py"
        start = "class Room:\n def __init__(r, a, b, c, d): r.a, r.b, r.c, r.d = a, b, c, d"
        for more, verdict in (("", Verdict.WRONG), ("; r.norte = None", Verdict.CANNOT_TELL)):
            path.write_text(start + more)
            self.assertIs(run_checks(CHECKS, path)["neighbours"].verdict, verdict)

    def test_what_is_not_found_is_not_called_wrong(self):
        results = self.results("python/room.py", ("quiz_research_area", "pay"))
        self.assert_wrong("", results)
        self.assertIn("quiz_research_area", self.having(Verdict.CANNOT_TELL, results)["quiz-right"])
        self.assertIsNone(RUBRIC.score(results).points)

    def test_what_may_depend_on_the_rest_of_the_game_is_not_called_wrong(self):
        for name, changes in (
            ("neighbours", [("= -1", "= 0"), ("number == 24", "name == -1 == 24")]),
            ("to-string", [("{self._name}", "{self.up}"), ("get_north(self", "set_north(self, n")]),
        ):  # fmt: skip
            results = self.results("python/room.py", *changes)
            self.assertIs(results[name].verdict, Verdict.CANNOT_TELL, results[name])

    def test_a_constructor_that_hides_its_parameters_is_not_called_wrong(self):
        change = ("self, number, name, research_area, nuggets", "self, **values")
        self.assert_wrong("", self.results("python/room.py", change))

    def test_a_failure_after_a_guessed_argument_is_not_called_wrong(self):
        extra = ("area, nuggets):", "area, nuggets, floor):\n        nuggets *= floor == 2")
        self.assert_wrong("", self.results("python/room.py", extra))

    def test_a_neighbours_accessor_and_mutator_must_keep_to_their_side(self):
        mutator = "    def set_east(self, n): self._west = n\n    def get_east"
        for change in (("return self._east", "return self._west"), ("    def get_east", mutator)):
            self.assert_wrong("neighbours", self.results("python/room.py", change))

    def test_a_failure_can_be_replayed(self):
        result = self.results("python/room.py", ("return 0", "return -1"))["quiz-wrong"]
        self.assertIn('room1.quiz_research_area("cooking")', result.did)
        with open_submission(self.path) as submission, Probe(submission) as probe:
            results = probe.replay(Call(**call) for call in result.replay.data["calls"])
        self.assertEqual(results[result.replay.data["wrong"]], -1)

    def assert_starter_builds_and_earns_nothing(self, language):
        self.assertEqual(run_cli("rooms", "start", "work", "--language", language).status, 0)
        task = (self.folder / "work" / "TASK.md").read_text(encoding="utf-8")
        results = run_checks(CHECKS, self.folder / "work")
        self.assertEqual(RUBRIC.score(results).points, 0)
        self.assertIs(results.pop("builds").verdict, Verdict.RIGHT)
        self.assertIn("does not keep the number", results["constructor"].reason)
        self.assertEqual([name for name in results if f"`{name}`" not in task], [])
        status, out, _ = run_cli("rooms", "test", "work")
        self.assertEqual((status, out.count(": wrong")), (1, 8))

    def test_the_python_starter(self):
        self.assert_starter_builds_and_earns_nothing("python")

    @needs_jdk
    def test_the_java_starter(self):
        self.assert_starter_builds_and_earns_nothing("java")
