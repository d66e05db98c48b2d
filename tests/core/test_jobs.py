import threading
import unittest

from coursework.core.jobs import finish, in_background, scale_progress


def job():
    yield 0
    yield 0.5
    return "done"


class JobsTest(unittest.TestCase):
    def test_finish_gives_the_result(self):
        self.assertEqual(finish(job()), "done")

    def test_a_portion_scales_the_progress_and_keeps_the_result(self):
        self.assertEqual(list(scale_progress(job(), 0.5, 1)), [0.5, 0.75])
        self.assertEqual(finish(scale_progress(job(), 0.5, 1)), "done")

    def test_work_in_the_background_lets_the_job_pause_and_gives_its_result_or_error(self):
        go = threading.Event()
        waiting = in_background(lambda: go.wait(10))
        self.assertLess(next(waiting), next(waiting))
        go.set()
        self.assertIs(finish(waiting), True)
        self.assertRaises(ZeroDivisionError, finish, in_background(lambda: 1 / 0))
