import unittest

from coursework.core.jobs import finish, portion


def job():
    yield 0
    yield 0.5
    return "done"


class JobsTest(unittest.TestCase):
    def test_finish_gives_the_result(self):
        self.assertEqual(finish(job()), "done")

    def test_a_portion_scales_the_progress_and_keeps_the_result(self):
        self.assertEqual(list(portion(job(), 0.5, 1)), [0.5, 0.75])
        self.assertEqual(finish(portion(job(), 0.5, 1)), "done")
