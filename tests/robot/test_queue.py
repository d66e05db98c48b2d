import random
import unittest

from coursework.robot.queue import Queue


class QueueTest(unittest.TestCase):
    def test_first_in_first_out(self):
        queue = Queue()
        for item in "a", None, "c":
            queue.enqueue(item)
        self.assertEqual((queue.peek(), list(queue)), ("a", ["a", None, "c"]))
        self.assertEqual([queue.dequeue() for _ in range(3)], ["a", None, "c"])

    def test_an_empty_queue_has_no_head(self):
        self.assertRaises(IndexError, Queue().dequeue)
        self.assertRaises(IndexError, Queue().peek)

    def test_it_behaves_like_a_list(self):
        dice, queue, model = random.Random(1), Queue(), []
        for item in range(1000):
            if model and dice.random() < 0.55:
                self.assertEqual(queue.dequeue(), model.pop(0))
            else:
                queue.enqueue(item)
                model.append(item)
            self.assertEqual((list(queue), len(queue)), (model, len(model)))
            self.assertEqual(queue.is_empty(), not model)
