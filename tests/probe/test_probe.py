"""What holds for both languages is tested once, on the same classes written in each."""

import json
import threading

from coursework.probe.calls import Call
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.probe import Probe
from coursework.probe.process import Patience
from coursework.probe.snapshot import Constant, Ref
from tests.jdk import needs_jdk
from tests.probe.support import ProbeTest

PYTHON = {
    "box.py": """
    import enum, sys
    class Box:
        made = 0
        def fail(self): return [][1]
        def spin(self):
            while True: self.turns = 1
        def quit(self): sys.exit(3)
        def ask(self): return input()
        def flood(self):
            while True: print("x" * 999)
        def dive(self): return self.dive()
        def __init__(self, label):
            self.__label, self.next_box, self.things = label, None, []
            Box.made += 1
        def get_label(self): print("■"); return self.__label
        def set_label(self, label): self.__label = label
        def keep(self, thing): self.things.append(thing); return self.things
        def echo(self, side): return side
        def __str__(self): return "Box " + self.__label
    class Side(enum.Enum):
        LEFT = 1
    """,
    "main.py": """
    import sys, time
    from box import Box
    Box("é")
    while True:
        try:
            name = input("Name? ")
        except EOFError:
            raise
        except:
            continue
        if name == "quit": sys.exit(1)
        time.sleep(100)
        print(open(name).read(), Box.made)
        open(name, "w").close()
    """,
}

JAVA = {
    "Box.java": """
    import java.util.*;
    public class Box {
        static int made = 0;
        int fail() { return (new int[0])[1]; }
        void spin() {
            while (true) {} }
        void quit() { try { System.exit(3); } catch (Throwable t) { made = 99; } }
        String ask() { return new Scanner(System.in).nextLine(); }
        void flood() {
            while (true) System.out.println("x".repeat(999)); }
        int dive() { return dive(); }
        private String label;
        Box nextBox;
        List<Object> things = new ArrayList<>();
        private Box(String label) { this.label = label; made++; }
        static Box of(String label) { return new Box(label); }
        public String getLabel() { System.out.print("■\\n"); return label; }
        public void setLabel(String label) { this.label = label; }
        List<Object> keep(Object thing) { things.add(thing); return things; }
        Side echo(Side side) { return side; }
        public String toString() { return "Box " + label; }
    }
    enum Side { LEFT }
    """,
    "Main.java": """
    import java.nio.file.*; import java.util.*;
    public class Main {
        public static void main(String[] args) throws Exception {
            Box.of("é");
            while (true) {
                System.out.print("Name? "); String name = new Scanner(System.in).nextLine();
                if (name.equals("quit")) System.exit(1);
                Thread.sleep(100_000L); java.util.concurrent.TimeUnit.HOURS.sleep(1);
                System.out.print(Files.readString(Path.of("./" + name)) + " " + Box.made + "\\n");
                Files.writeString(Path.of(name), "");
            }
        }
    }
    """,
}


class InBothLanguages:
    def setUp(self):
        super().setUp()
        self.both = self.probe(self.FILES)
        self.made_by_loading = self.both.static("box").get("made")
        self.box = self.both.new("box", "é", name="a")

    def test_members_are_found_however_they_are_spelt(self):
        self.assertEqual(self.box.get("Label"), "é")
        self.assertEqual(self.both.printed, "■\n")
        self.box.set(("title", "label"), 'a "b"\n😀')
        self.assertEqual(self.box.text(), 'Box a "b"\n😀')
        self.box.set("next box", other := self.both.new("Box", "b"))
        self.assertEqual(self.box.get("NEXT_BOX"), other)
        self.assertNotEqual(self.box, other)
        missing = self.failure(CannotTellError, self.box.call, ("open", "unpack"), 1)
        self.assertEqual(str(missing), "Box has no method open or unpack that takes 1 argument")

    def test_members_are_described(self):
        info = self.box.info
        self.assertEqual((info.file.lower()[:4], info.line), ("box.", 2))
        self.assertEqual([p.name for p in info.constructors[0].parameters], ["label"])
        self.assertEqual(
            (info.field("label").visibility, info.field("made").static), ("private", True)
        )
        self.assertEqual(info.method("spin").line, 5)
        self.assertEqual(self.both.find_class("side").kind, "enum")

    def test_values_go_there_and_back(self):
        values = [None, True, 7, 2**40, 0.5, "", [1, ["x"]], self.box]
        self.assertEqual(self.box.call_each("keep", [[value] for value in values])[-1], values)
        left = Constant("Side", "LEFT")
        self.assertEqual(self.box.call("echo", left), left)

    def test_each_way_of_failing_is_placed_and_survived(self):
        ways = [("fail", "raised", 4), ("quit", "exited", 7), ("ask", "asked", 8)]
        ways += [("flood", "flooded", 10), ("dive", "raised", 11)]
        for method, kind, line in ways:
            self.both.reset()
            error = self.failure(CodeError, self.both.new("Box", "x").call, method)
            self.assertEqual((error.kind, error.file, error.line), (kind, self.box.info.file, line))
            self.assertEqual(self.both.calls[-1].name, method)

    def test_a_hang_is_placed_and_spends_the_submissions_patience(self):
        self.both.submission.patience = Patience(0.3)
        error = self.failure(CodeError, self.box.call, "spin")
        self.assertEqual(str(error), f"did not finish ({self.box.info.file}, line 6)")
        self.assertLess(self.both.submission.patience.limit(), 0.3)

    def test_closing_from_another_thread_is_not_blamed_on_the_code(self):
        self.both.submission.patience = Patience(100)
        threading.Timer(0.1, self.both.close).start()
        self.failure(CannotTellError, self.box.call, "spin")
        self.failure(CannotTellError, self.both.new, "Box", "x")

    def test_a_snapshot_has_cycles_collections_and_class_variables(self):
        self.box.set("next box", self.box)
        self.box.call("keep", 5)
        snapshot = self.both.snapshot()
        self.assertEqual(snapshot.variables, {"a": Ref(self.box.id)})
        self.assertEqual(snapshot.classes, {"Box": {"made": self.made_by_loading + 1}})
        box, things = (snapshot.objects[id] for id in snapshot.reachable(Ref(self.box.id)))
        self.assertEqual(list(box.fields.values())[:2], ["é", Ref(self.box.id)])
        self.assertEqual(
            (things.kind, things.items, things.library), ("collection", [5], things.type)
        )

    def test_a_snapshot_is_bounded(self):
        self.box.call_each("keep", [[[n]] for n in range(30)])
        objects = self.both.snapshot(10).objects
        self.assertEqual((len(objects), len(objects[2].items), objects[2].length), (10, 10, 30))

    def test_stored_calls_make_the_same_objects_in_a_fresh_probe(self):
        self.box.set("next box", self.both.new("Box", "b"))
        self.box.get("next box").set("label", "c")
        stored = json.dumps([call._asdict() for call in self.both.calls])
        with Probe(self.both.submission) as fresh:
            fresh.replay(Call(**data) for data in json.loads(stored))
            self.assertEqual(fresh.snapshot(), self.both.snapshot())
        self.assertEqual(str(self.both.calls[1]), 'a = Box("é")')

    def test_each_run_of_the_program_has_fresh_classes_and_files(self):
        (main,) = self.both.submission.mains
        for _ in range(2):  # the first is abandoned while it waits
            turn = self.both.start(main, {"in/a.txt": "Ø".encode()})
            self.assertEqual(turn, ("Name? ", True, None))
            self.assertEqual(self.both.type("in/a.txt"), ("Ø 1\nName? ", True, None))
        self.assertEqual(self.both.type("quit"), ("", False, None))
        self.both.start(main, {})
        error = self.both.type("in/a.txt").error
        self.assertRegex(error.type, "FileNotFound|NoSuchFile")
        self.both.start(main, {})
        self.assertEqual(self.both.type(None).error.line, 6)


class PythonTest(InBothLanguages, ProbeTest):
    FILES = PYTHON


@needs_jdk
class JavaTest(InBothLanguages, ProbeTest):
    FILES = JAVA
