from pathlib import Path

from coursework.bench.codes import Code
from coursework.robot.bench.codes import LOST_NODE, MODEL, STACK, STALE_TAIL
from coursework.robot.commands import Command
from coursework.robot.editing.other_queue import dequeued_from
from tests.jdk import needs_jdk
from tests.support import FolderTest

COMMANDS = [Command.DOWN, Command.DOWN, Command.RIGHT]
QUEUE = """
class Queue:
    def __init__(self):
        self.items = []
    def enqueue(self, item):
        self.items.append(item)
    def dequeue(self):
        return {}
    def is_empty(self):
        return not self.items
"""


class OtherQueueTest(FolderTest):
    def assert_gives(self, code, numbers, fault="", is_second_run=False):
        dequeued = dequeued_from(code, COMMANDS)
        self.assertEqual(dequeued[2:], (numbers, fault, is_second_run))

    def with_dequeue(self, expression):
        return Code("mine", self.write("mine.py", QUEUE.format(expression)))

    def test_the_model_is_right_twice(self):
        self.assert_gives(MODEL, [0, 1, 2], "", True)

    def test_a_stack(self):
        self.assert_gives(STACK, [2, 1, 0])

    def test_a_lost_node(self):
        self.assert_gives(LOST_NODE, [0, 2], "is_empty() was true after 2 of 3 commands")

    def test_a_stale_tail_shows_on_the_second_run(self):
        self.assert_gives(STALE_TAIL, [], "is_empty() was true after 0 of 3 commands", True)

    def test_a_queue_that_never_empties(self):
        fault = "is_empty() was still false after 3 dequeues"
        self.assert_gives(self.with_dequeue("self.items[0]"), [0, 0, 0], fault)

    def test_something_that_is_not_a_command(self):
        self.assert_gives(
            self.with_dequeue("None"), [], "dequeue() gave None, which is not a command"
        )

    def test_an_exception_keeps_what_came_out_before_it(self):
        fault = "dequeue() raised IndexError: pop index out of range (mine.py, line 8)"
        self.assert_gives(self.with_dequeue("self.items.pop(1)"), [1, 2], fault)

    def test_a_queue_that_takes_only_real_commands(self):
        source = QUEUE.format("self.items.pop(0)").replace(
            "d(item)", 'd(item) if item[0] == "M" else None'
        )
        self.assert_gives(Code("mine", self.write("mine.py", source)), [0, 1, 2], "", True)

    def test_what_cannot_run_says_why(self):
        self.assertIn("1,000", dequeued_from(MODEL, COMMANDS * 400).fault)
        self.assertIn("source", dequeued_from(Code("x", self.write("a.pdf", "")), COMMANDS).fault)

    @needs_jdk
    def test_java(self):
        java = Path(__file__).parents[1] / "samples" / "java"
        self.assertTrue(dequeued_from(Code("java", java), COMMANDS).is_right)

    @needs_jdk
    def test_a_java_queue_of_numbers_whose_dequeue_returns_nothing(self):
        source = """class Queue {
            int[] items = new int[9]; int head, tail;
            void enqueue(int item) { items[tail++] = item; }
            int peek() { return items[head]; }
            void dequeue() { head++; }
        }"""
        self.assert_gives(Code("mine", self.write("Queue.java", source)), [0, 1, 2], "", True)
