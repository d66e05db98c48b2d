import threading
import time
from pathlib import Path
from unittest import mock

from coursework.bench import runner
from coursework.bench.codes import Code
from coursework.bench.narration import caption
from coursework.bench.offers import offers_of
from coursework.bench.session import Fault, Session
from coursework.core.errors import InputError
from coursework.probe.calls import Call
from coursework.probe.process import Process
from coursework.robot.bench import codes
from coursework.robot.bench.kit import KIT as QUEUES
from coursework.rooms.bench.codes import SHARED_FIELD
from coursework.rooms.bench.kit import KIT as ROOMS
from tests.jdk import needs_jdk
from tests.support import FolderTest

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return Code.of(SAMPLES / name)


class SessionTest(FolderTest):
    kit = QUEUES

    def open(self, code=None, fault=None):
        self.session = Session(self.kit)
        self.addCleanup(self.session.close)
        self.choose(code or self.kit.codes[0], fault)
        return self.session

    def wait(self):
        deadline = time.monotonic() + 60
        while self.session.is_working:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.001)
            self.session.poll()
        return caption(self.session)[0]

    def choose(self, code, fault=None):
        self.session.choose(code, fault)
        return self.wait()

    def type(self, *statements):
        for statement in statements:
            self.session.run(statement)
        return self.wait()

    def press(self, label, *texts, into=""):
        offers = {offer.label: offer for offer in offers_of(self.session.history.main.info)}
        self.session.call(offers[label], texts or self.session.suggestions(offers[label]), into)
        return self.wait()

    @property
    def picture(self):
        return self.session.recording.pictures[self.session.step]

    def values(self, field):
        """What a field holds, in each object that has it and can be reached."""
        things = self.picture.without_lost().objects
        return [things[n].fields[field] for n in sorted(things) if field in things[n].fields]

    def line(self, mark):
        listing = self.session.recording.listings[self.session.step]
        lines = dict(enumerate(listing.source.split("\n"), listing.first_line))
        marked = getattr(listing, mark)
        if mark == "skipped":
            return [lines[number].strip() for number in sorted(marked)]
        return marked and lines[marked].strip()


class ModelQueueTest(SessionTest):
    def test_it_opens_with_two_items_and_buttons_call_the_methods(self):
        self.open()
        self.assertEqual(self.values("item"), ["Down", "Right"])
        self.assertEqual(self.press("enqueue(…)"), 'queue.enqueue("Up")')
        self.assertEqual(self.press("dequeue()"), 'queue.dequeue() → "Down"')
        self.assertEqual((self.values("item"), len(self.picture.lost)), (["Right", "Up"], 1))
        self.assertEqual((self.press("__len__()"), self.picture.lost), ("len(queue) → 2", set()))

    def test_lines_are_stepped_forward_and_back_with_the_last_and_the_next_marked(self):
        session = self.open()
        session.toggle_line_by_line()
        session.go_to(session.last_call)
        self.press("enqueue(…)", "Up")
        self.assertEqual((self.line("just_ran"), self.line("next")), (None, "node = Node(item)"))
        while self.line("just_ran") != "self._tail.next = node":
            session.step_line(1)
        self.assertEqual(self.line("next"), "self._tail = node")
        self.assertEqual(self.line("skipped"), ["self._head = node"])
        self.assertEqual((self.values("_length"), self.values("next").count(None)), ([2], 1))
        session.step_line(-1)
        self.assertEqual(self.values("next").count(None), 2)
        session.step_call(1)
        self.assertEqual((self.values("_length"), session.can_step(1)), ([3], False))

    def test_stepping_back_through_everything_retraces_the_way_forward(self):
        session = self.open()
        back = [(session.at, session.step)]
        while session.can_step(-1):
            session.step_line(-1)
            back.append((session.at, session.step))
        self.assertEqual(self.picture.now.objects, {})
        for place in reversed(back[:-1]):
            session.step_line(1)
            self.assertEqual((session.at, session.step), place)

    def test_an_exception_is_shown_at_its_line_with_the_variables_of_its_function(self):
        self.open()
        said = self.type(*["queue.dequeue()"] * 3)
        self.assertIn("raised IndexError: dequeue from an empty queue (queue.py, line", said)
        self.assertEqual(self.line("failed"), 'raise IndexError("dequeue from an empty queue")')
        self.assertIsNone(self.picture.now.frames[-1].variables["node"])
        self.assertEqual(self.type("queue.is_empty()"), "queue.is_empty() → True")

    def test_a_call_after_going_back_takes_the_place_of_the_later_ones(self):
        session = self.open()
        session.step_call(-1)
        self.type("queue.enqueue(7)")
        self.assertEqual((self.values("item"), len(session.history.calls)), (["Down", 7], 3))

    def test_each_classic_mistake_goes_wrong_on_the_same_calls(self):
        self.open()
        self.type(
            'queue.enqueue("Up")', *["queue.dequeue()"] * 3, "queue.enqueue(1)", "queue.peek()"
        )
        results = {}
        for code in codes.CODES:
            self.choose(code)
            outcomes = self.session.history.outcomes[4:]
            results[code.label] = " ".join(o.result or o.failure[:6] for o in outcomes).split()
        self.assertEqual(
            results,
            {
                "the model": ['"Down"', '"Right"', '"Up"', "1"],
                "a stack": ['"Up"', '"Right"', '"Down"', "1"],
                "a stale tail": ['"Down"', '"Right"', '"Up"', "raised"],
                "a lost node": ['"Down"', '"Up"', "raised", "1"],
            },
        )

    def test_a_slip_at_the_prompt_is_refused_and_not_kept(self):
        session = self.open()
        for slip in ("queue.enqueue(", "(" * 400, "x" * 501, "a\0b"):
            self.refusal(session.run, slip)
        self.assertEqual((session.is_working, len(session.history.calls)), (False, 3))

    def test_a_thousand_items_keep_few_pictures_and_any_call_can_be_visited(self):
        calls = [Call("new", "Queue", into="queue")]
        calls += [Call("call", "queue", "enqueue", [n]) for n in range(1000)]
        session = self.open(fault=Fault(calls, 1000, "it is full"))
        self.assertEqual(self.wait(), "The check fails here: it is full")
        self.assertCountEqual(self.values("item"), range(1000))
        self.assertEqual(self.type("len(list(queue))"), "len(list(queue)) → 1000")
        self.assertLessEqual(len(session.history.recordings), runner.KEPT + 1)
        session.go_to(3)
        self.assertEqual((self.wait(), self.values("item")), ("queue.enqueue(2)", [0, 1, 2]))
        self.assertEqual(len(session.history.calls), 1002)


class SubmissionTest(SessionTest):
    def test_the_calls_are_put_into_the_words_of_other_code_and_back(self):
        self.open()
        self.press("dequeue()")
        self.assertEqual(self.choose(sample("ring.py")), 'queue.remove() → "Down"')
        self.assertEqual(self.choose(codes.STACK), 'queue.dequeue() → "Right"')

    def test_reloading_replays_the_calls_and_broken_code_changes_nothing(self):
        source = (SAMPLES / "ring.py").read_text()
        session = self.open(Code.of(self.write("ring.py", source)))
        self.write("ring.py", source.replace("def add(", "def add(("))
        session.reload()
        self.assertIn("ring.py, line 9: It does not build", str(self.refusal(self.wait)))
        self.assertEqual(self.press("remove()"), 'queue.remove() → "Down"')
        self.write("ring.py", source.replace("return item", "return item * 2"))
        session.reload()
        self.assertEqual(self.wait(), 'queue.remove() → "DownDown"')

    def test_what_is_no_queue_is_refused_by_name(self):
        self.open()
        for path in (self.write("notes.py", "x = 1"), self.write("essay.pdf", "?"), Path("gone")):
            self.assertIn(path.name, str(self.refusal(self.choose, Code.of(path))))
        self.assertEqual(self.session.history.code, codes.MODEL)

    def test_printing_asking_leaving_and_recursing_leave_the_bench_working(self):
        session = self.open(sample("awkward.py"))
        self.press("show()")
        self.assertEqual(session.history.outcomes[-1].printed, "Down\nRight")
        self.assertIn("waited for the keyboard", self.press("ask()"))
        self.assertIn("ended the program", self.press("leave()"))
        self.assertIn("RecursionError", self.press("dive()"))
        self.assertEqual(self.press("dequeue()"), 'queue.dequeue() → "Down"')

    def test_an_endless_loop_is_shown_at_its_line_and_the_next_call_replaces_it(self):
        session = self.open(sample("awkward.py"))
        self.assertIn("did not finish (awkward.py, line 2", self.press("spin()"))
        self.assertIn(self.line("failed"), ("while True:", "self.spins += 1"))
        self.assertGreater(self.values("spins")[0], 0)
        self.assertEqual(self.press("dequeue()"), 'queue.dequeue() → "Down"')
        self.assertEqual((len(session.history.calls), self.values("spins")), (4, []))

    def test_closing_ends_a_child_that_is_busy(self):
        self.enter(mock.patch.object(runner, "SECONDS", 600))
        children, start = [], Process.__init__

        def note(process, *arguments, **options):
            start(process, *arguments, **options)
            children.append(process.popen)

        self.enter(mock.patch.object(Process, "__init__", note))
        threads = set(threading.enumerate())
        session = self.open()
        session.run("sum(range(10**15))")
        session.choose(codes.STACK)
        session.close()
        for thread in set(threading.enumerate()) - threads:
            thread.join(30)
        self.assertTrue(children)
        self.assertNotIn(None, [child.poll() for child in children])

    def test_a_failed_check_opens_at_its_wrong_call_until_the_code_is_mended(self):
        with codes.STALE_TAIL.source() as path:
            mine = self.write("mine.py", path.read_bytes())
        made = [("enqueue", [1]), ("dequeue", []), ("enqueue", [2]), ("is_empty", []), ("peek", [])]
        calls = [Call("new", "Queue", into="q"), *(Call("call", "q", *each) for each in made)]
        session = self.open(Code.of(mine), Fault(calls, 4, "an item is lost"))
        self.assertEqual((self.wait(), session.at), ("The check fails here: an item is lost", 4))
        self.write("mine.py", codes.MODEL.path.read_bytes())
        session.reload()
        self.assertEqual(self.wait(), "q.is_empty() → False")

    @needs_jdk
    def test_java_is_stepped_a_call_at_a_time_and_fails_at_its_line(self):
        self.enter(mock.patch.object(runner, "SECONDS", 1))
        session = self.open(sample("Chain.java"))
        self.assertEqual((session.last_step, self.values("data")), (0, ["Down", "Right"]))
        self.assertEqual(self.picture.now.classes, {"Chain": {"made": 1}})
        self.assertEqual(self.press("enqueue(…)", "null"), "queue.enqueue(null)")
        self.assertTrue(session.recording.listings[0].source.startswith("public void enqueue"))
        self.assertIn("did not finish", self.press("spin()"))
        self.assertEqual((self.line("failed"), len(self.values("data"))), ("while (true) { }", 3))
        for _ in range(4):
            said = self.press("dequeue()")
        self.assertIn("raised NullPointerException", said)
        self.assertEqual(self.line("failed"), "T data = first.data;")


class RoomTest(SessionTest):
    kit = ROOMS

    def test_the_prompt_names_objects_and_sets_class_variables(self):
        session = self.open()
        self.assertEqual(self.type("a is b"), "a is b → False")
        self.assertEqual(self.type("b = a", "a is b"), "a is b → True")
        self.type("Room.current_room = b")
        now = self.picture.now
        self.assertEqual(now.classes["Room"]["current_room"], now.variables["a"])
        self.assertEqual((session.objects, session.free_name()), (["a", "b"], "c"))

    def test_fields_take_variables_constants_numbers_and_bare_words(self):
        session = self.open()
        self.assertEqual(self.press("connect(…)"), "a.connect(Direction.EAST, b)")
        self.assertEqual(self.press("east"), "a.east → the Room b")
        said = self.press("Room(…)", "7", "42", "b", " 3 ", into="hall")
        self.assertEqual((said, session.target), ('hall = Room(7, "42", "b", 3)', "hall"))
        self.assertIn("raised ValueError: nuggets must be", self.press("nuggets = …", "-1"))
        for name in ("", "class", "two words", "Room", "_hidden"):
            with self.assertRaises(InputError):
                self.press("Room(…)", into=name)

    def test_a_shared_field_gives_every_room_the_last_value(self):
        self.open()
        self.assertEqual(self.type("a.nuggets"), "a.nuggets → 15")
        self.assertEqual(self.choose(SHARED_FIELD), "a.nuggets → 20")
        self.assertEqual(self.picture.now.classes["Room"]["_nuggets"], 20)

    @needs_jdk
    def test_properties_become_java_accessors_and_rooms_can_point_at_each_other(self):
        self.open()
        self.press("name = …", "Attic")
        self.press("name")
        self.assertEqual(self.choose(sample("Room.java")), 'a.getName() → "Attic"')
        self.assertEqual(self.press("setEast(…)"), "a.setEast(b)")
        a, b = self.picture.now.variables.values()
        self.assertEqual((self.values("east"), self.values("west")), ([b, None], [None, a]))
        self.assertEqual(self.press("currentRoom = …"), "Room.currentRoom = b")
