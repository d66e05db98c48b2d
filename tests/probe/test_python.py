from coursework.core.geometry import Coordinate, Direction
from coursework.probe.calls import Call
from coursework.probe.errors import CodeError
from coursework.probe.snapshot import Constant, Ref
from tests.probe.support import ProbeTest
from tests.probe.test_probe import PYTHON


class PythonTest(ProbeTest):
    def test_a_script_that_starts_its_dialog_still_has_its_classes(self):
        for start in ("name = input()", "exit()", "open('no.txt')", "while True: print(1)"):
            with self.subTest(start):
                probe = self.probe(
                    {"a.py": f"{start}\nSIZE = 3\nclass B:\n  def f(s): return SIZE"}
                )
                self.assertEqual(probe.new("B").call("f"), 3)
                self.assertEqual(len(probe.load_errors), "open" in start)

    def test_their_files_may_have_the_names_of_the_librarys_or_have_been_renamed(self):
        files = {"queue (2).py": "class Queue: mine = 1", "json-1.py": "", "inspect.py": ""}
        probe = self.probe(
            {**files, "use.py": "from queue import Queue\ndef f(): return Queue.mine"}
        )
        self.assertEqual(probe.call("f"), 1)

    def test_numbered_scripts_are_not_copies_of_each_other(self):
        submission = self.submission(dict.fromkeys(("a-1.py", "a-2.py", "b.py", "b (2).py"), "f()"))
        self.assertEqual(sorted(submission.mains), ["a-1.py", "a-2.py", "b.py"])

    def test_a_message_given_to_exit_is_printed(self):
        probe = self.probe({"a.py": "raise SystemExit('CRASH')"})
        self.assertEqual(probe.start("a.py", {}), ("CRASH\n", False, None))

    def test_a_package_in_wrapping_folders(self):
        files = {
            "__init__.py": "",
            "a.py": "from .b import B\nclass A(B): pass",
            "b.py": "class B: x = 1",
        }
        probe = self.probe({f"hw/work/pkg/{name}": text for name, text in files.items()})
        self.assertEqual(probe.new("A").get("x"), 1)
        self.assertEqual(sorted(info.name for info in probe.classes), ["A", "B"])

    def test_a_syntax_error_costs_only_its_file(self):
        probe = self.probe(
            {"a.py": "x = 1\nif x\n", "b.py": b"\xef\xbb\xbfclass B:\r\n  x = '\xd8'\r\n"}
        )
        self.assertEqual([error[:2] for error in probe.submission.errors], [("a.py", 2)])
        self.assertEqual(probe.new("B").get("x"), "Ø")

    def test_the_projects_own_values_arrive_as_themselves(self):
        probe = self.probe(
            {"p.py": "def f(squares, way): return [max(squares).step(way).row, way]"}
        )
        result = probe.call("f", frozenset({Coordinate(3, 4)}), Direction.SOUTH, record=False)
        self.assertEqual((result, probe.calls), ([4, Constant("Direction", "SOUTH")], []))

    def test_properties_slots_and_dataclasses(self):
        code = """
        from dataclasses import dataclass
        @dataclass
        class Point:
            row: int
            @property
            def twice(self): return 2 * self.row
        class Node:
            __slots__ = ("value", "after")
            def __init__(self): self.after = self.value = 1
        """
        probe = self.probe({"a.py": code})
        point = probe.new("Point", 4)
        self.assertEqual((point.get("twice"), point.info.setter("twice")), (8, None))
        self.assertEqual(point.info.field("row").type, "int")
        node = probe.new("Node")
        self.assertEqual(list(probe.snapshot().objects[node.id].fields), ["value", "after"])

    def test_keyword_only_parameters_are_given_in_their_order(self):
        code = "class A:\n def __init__(s, a, *, b, c=3, **more): s.all = [a, b, c]"
        probe = self.probe({"a.py": code})
        self.assertEqual(probe.new("A", 1, 2).get("all"), [1, 2, 3])
        takes = probe.find_class("A").constructors[0].takes
        self.assertEqual([count for count in range(6) if takes(count)], [2, 3])

    def test_typed_statements_share_the_variables(self):
        probe = self.probe({"box.py": PYTHON["box.py"]})
        box = probe.new("Box", "x", name="a")
        self.assertEqual(
            [probe.run("b = a"), probe.run("a is b"), probe.run("b")], [None, True, box]
        )
        self.assertEqual(self.failure(CodeError, probe.run, "b =").type, "SyntaxError")

    def test_a_trace_has_each_line_with_its_locals(self):
        probe = self.probe({"box.py": PYTHON["box.py"]})
        trace = probe.trace(Call("new", "Box", "", ["x"], "a"))
        self.assertEqual(
            [step[1:3] for step in trace.steps], [(13, "line"), (14, "line"), (14, "return")]
        )
        self.assertEqual(
            trace.steps[0].snapshot.frames[0].variables, {"self": Ref(1), "label": "x"}
        )
        self.assertEqual([step.snapshot.classes["Box"]["made"] for step in trace.steps], [0, 0, 1])
        endless = probe.trace(Call("call", "a", "spin"))
        self.assertEqual((endless.error.kind, endless.error.line, endless.cut), ("hung", 6, True))
        self.assertEqual(probe.snapshot().variables, {"a": Ref(1)})

    def test_no_path_of_this_machine_is_in_an_error_or_the_output(self):
        probe = self.probe({"a.py": "def f(): open(__file__ + 'x')"})
        self.assertTrue(self.failure(CodeError, probe.call, "f").message.endswith(": 'a.pyx'"))
        code = "import os, json\nprint(os.getcwd(), os.path.abspath('b'), __file__, json.__file__)"
        output = self.probe({"a.py": code}).start("a.py", {}).output
        self.assertEqual(output.replace("\\", "/"), ". b a.py json/__init__.py\n")

    def test_a_child_that_dies_is_replaced(self):
        probe = self.probe(
            {"a.py": "import os\ndef f(): os._exit(1)\ndef g(): return os.write(1, b'x')"}
        )
        self.assertEqual(self.failure(CodeError, probe.call, "f").kind, "exited")
        self.assertEqual(probe.call("g"), 1)

    def test_work_with_no_source_is_refused(self):
        self.assertIn(
            "no Python or Java source in it, only a.pdf.",
            str(self.refusal(self.submission, {"a.pdf": "", "A.class": ""})),
        )
