"""The right samples, each changed in one way that students' queues really differ."""

from pathlib import Path

from coursework.marking.builds import builds
from coursework.marking.runner import run_checks
from coursework.probe.calls import Call
from coursework.robot.checks.queue_checks import QUEUE_CHECKS
from tests.jdk import needs_jdk
from tests.probe.support import ProbeTest
from tests.support import run_cli

SAMPLES = Path(__file__).parents[1] / "samples"
NOT_FOUND = dict.fromkeys(("own-queue", "generic-queue", "queue-order"), "cannot tell")


def sample(language, *changes):
    """A right solution's files, with each old text in `changes` replaced by the one after it."""
    files = {path.name: path.read_text("utf-8") for path in (SAMPLES / language).glob("*.*")}
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert any(old in text for text in files.values()), old
        files = {name: text.replace(old, new) for name, text in files.items()}
    return files


class QueueTest(ProbeTest):
    def assert_faults(self, files, expected):
        """Every check that is not listed is right, or else was not run."""
        self.results = run_checks([builds, *QUEUE_CHECKS], self.hand_in(files))
        faults = {
            name: result
            for name, result in self.results.items()
            if result.verdict.value != "right" and not result.blocked_by
        }
        verdicts = {name: result.verdict.value for name, result in faults.items()}
        self.assertEqual(verdicts, expected, [result.reason for result in faults.values()])
        return next(iter(faults.values()), None)

    def assert_starter_fails_helpfully(self, language):
        self.assertEqual(run_cli("robot", "start", "new", "--language", language).status, 0)
        results = run_checks([builds, *QUEUE_CHECKS], self.folder / "new")
        self.assertEqual(results["builds"].verdict.value, "right")
        self.assertEqual(results["own-queue"].verdict.value, "cannot tell")
        self.assertRegex(results["queue-order"].reason, "not written yet.*write enqueue.*line")


class PythonQueueTest(QueueTest):
    def queue(self, start, enqueue, dequeue, top=""):
        lines = [top, "class Queue:", f" def __init__{start}"]
        lines += [f" def enqueue(q, item): {enqueue}", f" def dequeue(q): {dequeue}"]
        return {"queue_.py": "\n".join(lines)}

    def test_the_right_one_and_the_starter(self):
        self.assert_faults(sample("python"), {})
        self.assert_starter_fails_helpfully("python")

    def test_a_library_collection_is_not_their_own(self):
        for store, put, take in (
            ("[]", "append", "pop(0)"),
            ("collections.deque()", "append", "popleft()"),
            ("queue.Queue()", "put", "get()"),
            ("queue.SimpleQueue()", "put", "get()"),
        ):
            with self.subTest(store):
                top = "import collections, queue"
                files = self.queue(
                    f"(q): q.s = {store}", f"q.s.{put}(item)", f"return q.s.{take}", top
                )
                self.assert_faults(files, {"own-queue": "wrong"})

    def test_a_refill_that_fails_only_with_two_items_or_after_many(self):
        start = "(q): q.s = [None] * 2000; q.a = q.b = 0; q.rounds = 0"
        take = "q.a += 1; q.rounds += q.a == q.b; return q.s[q.a - 1]"
        for loses in ("q.rounds == 2 and q.b > q.a", "q.rounds > 1 and q.b > 25"):
            with self.subTest(loses):
                put = f"q.s[q.b] = None if {loses} else item; q.b += 1"
                self.assert_faults(self.queue(start, put, take), {"queue-refill": "wrong"})

    def test_a_misspelt_method_is_found(self):
        self.assert_faults(sample("python", "dequeue", "denqueue"), {})

    def test_a_list_used_as_an_array_is_their_own(self):
        start = "(q, capacity): q.s = [None] * capacity; q.a = q.b = 0"
        self.assert_faults(
            self.queue(start, "q.s[q.b] = item; q.b += 1", "q.a += 1; return q.s[q.a - 1]"), {}
        )

    def test_a_circular_array_must_keep_its_order_as_it_grows(self):
        start = "(q): q.s = [None] * 10; q.a = q.n = 0"
        put = (
            "\n  if q.n == len(q.s): q.s = %s + [None] * q.n; q.a = 0"
            "\n  q.s[(q.a + q.n) %% len(q.s)] = item; q.n += 1"
        )
        take = "q.n -= 1; q.a = (q.a + 1) % len(q.s); return q.s[q.a - 1]"
        self.assert_faults(self.queue(start, put % "q.s[q.a:] + q.s[:q.a]", take), {})
        self.assert_faults(self.queue(start, put % "q.s", take), {"queue-capacity": "wrong"})

    def test_a_log_beside_the_nodes_is_not_the_queue(self):
        log = (
            "self.count = 0",
            "self.count = 0; self.log = []",
            "self.count += 1",
            "self.count += 1; self.log.append(item)",
        )
        self.assert_faults(sample("python", *log), {})

    def test_a_program_that_uses_the_librarys_queue_with_or_without_one_of_its_own(self):
        program = "from collections import deque\ninput()\ncommands = deque()\n"
        fault = self.assert_faults({"a.py": program}, {**NOT_FOUND, "own-queue": "wrong"})
        self.assertEqual(fault.place, "a.py, line 3")
        self.assert_faults({**sample("python"), "simulator.py": program}, {"own-queue": "wrong"})
        self.assert_faults({"a.py": "# deque()\ninput('deque()')"}, NOT_FOUND)

    def test_a_queue_only_for_text_is_not_generic(self):
        self.assert_faults(
            sample("python", "Node(item)", "Node(item.strip())"), {"generic-queue": "wrong"}
        )

    def test_a_stack_is_named_and_can_be_replayed(self):
        files = sample("python", "self.tail.next = node", "node.next, self.head = self.head, node")
        fault = self.assert_faults(files, {"queue-order": "wrong"})
        self.assertEqual(fault[1:5], (
            "the queue is a stack",
            'enqueue("Move Up"), enqueue("Move Down"), enqueue("Move Left"), dequeue()',
            '"Move Up"',
            '"Move Left"',
        ))  # fmt: skip
        answers = self.probe(files).replay(Call(**call) for call in fault.replay.data["calls"])
        self.assertEqual(answers[fault.replay.data["wrong"]], "Move Left")

    def test_an_exception_is_placed_and_does_not_cost_own_queue(self):
        files = sample("python", "self.tail.next = node", "self.tial.next = node")
        self.assertEqual(
            self.assert_faults(files, {"queue-order": "wrong"}).place, "linked_queue.py, line 21"
        )

    def test_a_constructor_whose_argument_we_had_to_guess_is_not_blamed(self):
        files = self.queue("(q, title): q.title = title.upper()", "pass", "pass")
        self.assert_faults(files, NOT_FOUND)

    def test_a_stale_tail(self):
        files = sample("python", "            self.tail = None", "            pass")
        self.assertEqual(self.assert_faults(files, {"queue-refill": "wrong"}).happened, "None")

    def test_a_queue_that_drops_items(self):
        files = sample(
            "python", "node = Node(item)", "node = Node(item)\n        if self.count == 999: return"
        )
        fault = self.assert_faults(files, {"queue-capacity": "wrong"})
        self.assertEqual(fault.did, "enqueue 1,000 times, dequeue 1,000 times")

    def test_the_size_is_checked_only_if_there_is_one(self):
        self.assert_faults(
            sample("python", "self.count -= 1", "pass", "def size", "def __len__"),
            {"queue-size": "wrong"},
        )
        self.assert_faults(sample("python", "self.count -= 1", "pass", "def size", "def other"), {})
        self.assert_faults(sample("python", "return self.count", "print(self.count)"), {})

    def test_dequeue_may_return_the_node_or_leave_the_item_to_peek(self):
        self.assert_faults(sample("python", "item = self.head.item", "item = self.head"), {})
        peeks = ("STEPS[commands.dequeue()]", "STEPS[commands.peek()]; commands.dequeue()")
        self.assert_faults(sample("python", "        return item\n", "", *peeks), {})
        forgets = sample("python", "        return item\n", "")
        self.assert_faults(forgets, {"generic-queue": "cannot tell", "queue-order": "wrong"})


@needs_jdk
class JavaQueueTest(QueueTest):
    ARRAY = """
        class Ring<T> {
            Object[] items; int front, back;
            Ring() { this(50); }
            Ring(int size) { items = new Object[size]; }
            void enqueue(T item) { if (back < items.length) items[back++] = item; }
            T dequeue() { return front < back ? (T) items[front++] : null; }
            int size() { return items.length; }
        }
        class User { static final int MOST = 30;
            Object make(int lines) { return new Ring<String>(%s); } }
        """

    def test_the_right_one_and_the_starter(self):
        self.assert_faults(sample("java"), {})
        self.assert_starter_fails_helpfully("java")

    def test_a_hidden_class_with_odd_names_among_stubs_and_a_library_list_for_the_file(self):
        files = sample(
            "java",
            *("public class LinkedQueue", "class LinkedQueue", "enqueue", "Enqueue"),
            *(
                "private int count;",
                "private int count; private LinkedQueue() {}"
                "static <U> LinkedQueue<U> of() { return new LinkedQueue<>(); }",
            ),
            *(
                "commands = new LinkedQueue<>();",
                "commands = LinkedQueue.of(); new java.util.ArrayList<String>();",
            ),
        )
        files["AQueue.java"] = (
            "class AQueue<T> { void enqueue(T t) {} T dequeue() { return null; } }"
        )
        self.assert_faults(files, {})

    def test_a_wrapped_or_extended_library_list(self):
        wrapped = """
        import java.util.*;
        public class Wrapped { static class Line<T> {
            private final LinkedList<T> items = new LinkedList<>();
            void enqueue(T item) { items.add(item); }
            T dequeue() { return items.poll(); }
        } }
        """
        self.assertIn(
            "LinkedList", self.assert_faults({"W.java": wrapped}, {"own-queue": "wrong"}).happened
        )
        extended = """
        class Q<T> extends java.util.ArrayList<T> {
            void enqueue(T item) { add(item); }
            T dequeue() { return remove(0); }
        }
        """
        self.assert_faults({"Q.java": extended}, {"own-queue": "wrong"})

    def test_their_own_class_may_have_a_librarys_name(self):
        self.assert_faults(sample("java", "LinkedQueue", "LinkedList"), {})

    def test_a_queue_of_one_type_fails_only_generic_queue(self):
        queue = sample("java")["LinkedQueue.java"].replace("<T>", "")
        for item in ("enum T { UP, DOWN }", "class T { T(String text, int n) {} }"):
            with self.subTest(item):
                self.assert_faults({"Q.java": queue + item}, {"generic-queue": "wrong"})

    def test_an_array_is_as_long_as_their_program_makes_it(self):
        small = {"queue-capacity": "wrong"}
        used_up = small | {"queue-refill": "wrong"}  # emptying it frees none of its few slots
        for argument, faults in (("", small), ("MOST", used_up), ("lines", {})):
            with self.subTest(argument):
                self.assert_faults({"R.java": self.ARRAY % argument}, faults)

    def test_faults_are_found_though_the_program_does_not_build(self):
        changes = (
            "tail = null;",
            "",
            "return count;",
            "return count - 1;",
            "int row = 0;",
            "int row",
        )
        faults = dict.fromkeys(("builds", "queue-refill", "queue-size"), "wrong")
        self.assert_faults(sample("java", *changes), faults)
