import io
import sys
import unittest
from unittest import mock

from coursework.core.console import note, show_progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


class ConsoleTest(unittest.TestCase):
    def report_to(self, stderr):
        with mock.patch.multiple(sys, stdout=io.StringIO(), stderr=stderr):
            show_progress("Half")
            note("Done")
            self.assertEqual(sys.stdout.getvalue(), "")
        return stderr

    def test_a_terminal_gets_progress_and_notes(self):
        self.assertEqual(self.report_to(Terminal()).getvalue(), f"\r{'Half':70}\rDone\n")

    def test_a_file_gets_only_notes(self):
        self.assertEqual(self.report_to(io.StringIO()).getvalue(), "Done\n")

    def test_without_standard_error_nothing_strays_into_the_results(self):
        self.report_to(None)
