import os
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path
from unittest import mock

from coursework.probe import process
from coursework.probe.errors import CannotTellError
from coursework.probe.process import Patience, Process, Stopwatch
from coursework.probe.system import Usage
from tests.support import PROJECT, FolderTest

# A child and a grandchild, which hold our pipe open for as long as either lives.
PARENT = """
import sys, time
from coursework.probe.process import Process
from coursework.probe.scratch import scratch_folder
sleeper = "import os, time; print(os.getcwd(), flush=True); time.sleep(100)"
family = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]], stdout=1)"
folder = scratch_folder(sys.argv[1])
child = Process([sys.executable, "-c", family, sleeper], folder, stdout=1)
sys.stdin.readline()
child.close()
"""


class ProcessTest(FolderTest):
    def output_of(self, code):
        with Process([sys.executable, "-c", code], self.folder) as child:
            return child.popen.stdout.read().decode()

    def test_it_gets_utf8_a_scratch_home_and_none_of_our_secrets(self):
        os.environ.update(SECRET="x", DISPLAY=":99")
        code = "import os; print('\\u25a0', {'SECRET', 'DISPLAY'} & set(os.environ), "
        code += "os.path.expanduser('~'))"
        square, shared, home = self.output_of(code).strip().split(" ", 2)
        self.assertEqual((square, shared), ("■", "set()"))
        self.assertNotEqual(Path(home), self.folder)
        self.assertFalse(Path(home).exists())

    @unittest.skipUnless(sys.platform == "linux", "it needs Linux's cap on memory")
    def test_memory_is_limited(self):
        self.assertIn("MemoryError", self.output_of("import time; time.sleep(.2); bytes(2**31)"))

    def test_a_missing_program_is_bad_input(self):
        self.assertIn("cannot be run", str(self.refusal(Process, ["no-such-program"], self.folder)))

    def test_its_whole_family_dies_with_us_however_we_end(self):
        endings = {"closed": lambda parent: parent.stdin.close(), "killed": subprocess.Popen.kill}
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGHUP):
                endings[number.name] = lambda parent, number=number: parent.send_signal(number)
        for name, end in endings.items():
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            command = [sys.executable, "-c", PARENT, self.folder]
            with self.subTest(name), subprocess.Popen(command, cwd=PROJECT, **pipes) as parent:
                scratch = Path(parent.stdout.readline().decode().strip())
                started = time.monotonic()
                end(parent)
                self.assertEqual(parent.stdout.read(), b"")
                while scratch.exists() and time.monotonic() < started + 60:
                    time.sleep(0.02)
                self.assertLess(time.monotonic() - started, 60)


class TimeTest(unittest.TestCase):
    def timed(self, usage_at):
        """What a stopwatch says after ten seconds of a process with this history."""
        clock = mock.Mock(return_value=0)
        with mock.patch.object(process.time, "monotonic", clock):
            stopwatch = Stopwatch(mock.Mock(usage=lambda: usage_at(clock())))
            for quarter in range(1, 41):
                clock.return_value = quarter / 4
                seconds = stopwatch.seconds()
        return round(seconds, 2)

    def test_computing_and_sleeping_count_but_waiting_for_a_core_does_not(self):
        self.assertEqual(self.timed(lambda now: Usage(now, True)), 10)
        self.assertEqual(self.timed(lambda now: Usage(3 * now, True)), 10)
        self.assertEqual(self.timed(lambda now: Usage(0, False)), 10)
        self.assertEqual(self.timed(lambda now: Usage(now / 20, True)), 0.5)
        self.assertEqual(self.timed(lambda now: Usage(0, True)), 0)

    def test_hangs_leave_time_for_restarts_within_two_limits(self):
        patience, total = Patience(6), 0
        with self.assertRaises(CannotTellError):
            while True:
                total += patience.limit()
                patience.spend()
        self.assertAlmostEqual(total, 9.6)
