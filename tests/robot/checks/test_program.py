import os
import select
import sys
import unittest
from unittest import mock

from coursework.robot.checks import process_tree, program
from coursework.robot.checks.program import OUTPUT_CAP, run_program
from tests.support import FolderTest

PATIENCE = 30  # seconds; a test that passes never waits this long
PYTHON = (sys.executable, "-S", "-c")


def run_code(code, answers=b"", seconds=PATIENCE):
    return run_program([*PYTHON, code], answers, seconds)


class ProgramTest(FolderTest):
    def test_both_streams_come_in_order(self):
        code = "import sys; print(input()); print('oh', file=sys.stderr); print(sys.stdin.read())"
        output, stopped = run_code(code, b"one\ntwo\n")
        self.assertEqual((output.split(), stopped), ([b"one", b"oh", b"two"], ""))

    @unittest.skipIf(sys.platform == "win32", "Windows cannot tell when a line has been read")
    def test_a_greedy_reader_gets_one_line_at_a_time(self):
        code = "import os; print(os.read(0, 999), os.read(0, 999))"
        self.assertEqual(run_code(code, b"one\ntwo\n").output, b"b'one\\n' b'two\\n'\n")

    def test_a_program_that_never_reads(self):
        self.assertEqual(run_code("pass", b"line\n" * 100), (b"", ""))

    def test_the_time_limit(self):
        capture = run_code("import time; time.sleep(60)", seconds=0.05)
        self.assertEqual(capture, (b"", "at the time limit of 0.05 s"))

    def test_the_output_cap_keeps_whole_lines(self):
        output, stopped = run_code("import os\nwhile True: os.write(1, b'flooding\\n' * 999)")
        self.assertEqual(output, b"flooding\n" * (OUTPUT_CAP // 9))
        self.assertEqual(stopped, "at the output cap of 256 KiB")

    def test_there_is_no_shell(self):
        command = [*PYTHON, "import sys; print(sys.argv[1])", "$HOME;*"]
        self.assertEqual(run_program(command, b"", PATIENCE).output.strip(), b"$HOME;*")

    def test_a_missing_program(self):
        error = self.refusal(run_program, ["./missing"], b"", PATIENCE)
        self.assertIn("./missing: The program cannot be run", str(error))


@unittest.skipIf(sys.platform == "win32", "needs fork and named pipes")
class ChildrenTest(FolderTest):
    """The program and its child hold a named pipe open, so it ends only when both have."""

    FORK = "import os, time; pipe = open('alive', 'wb', 0); pipe.write(b'!'); child = os.fork()\n"

    def setUp(self):
        super().setUp()
        os.mkfifo("alive")
        self.alive = os.open("alive", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, self.alive)

    def next_byte(self):
        select.select([self.alive], [], [], PATIENCE)
        return os.read(self.alive, 1)

    def test_a_child_that_outlives_the_program_is_stopped(self):
        capture = run_code(self.FORK + "print('done') if child else time.sleep(60)")
        self.assertEqual(capture, (b"done\n", ""))
        self.assertEqual((self.next_byte(), self.next_byte()), (b"!", b""))

    def test_ctrl_c_stops_them_all(self):
        def interrupt(_):
            self.assertEqual(self.next_byte(), b"!")
            raise KeyboardInterrupt

        self.enter(mock.patch.object(program.Keyboard, "type_if_ready", interrupt))
        self.assertRaises(KeyboardInterrupt, run_code, self.FORK + "time.sleep(60)")
        self.assertEqual(self.next_byte(), b"")


class WindowsTest(FolderTest):
    def test_the_job_is_ended_even_after_ctrl_c(self):
        kernel = self.enter(mock.patch("ctypes.WinDLL", create=True)).return_value
        kernel.CreateJobObjectW.return_value, kernel.OpenProcess.return_value = 11, 22
        self.enter(mock.patch.object(process_tree, "sys", platform="win32"))
        with self.assertRaises(KeyboardInterrupt), process_tree.family_of(1234):
            job, process = kernel.AssignProcessToJobObject.call_args.args
            kernel.TerminateJobObject.assert_not_called()
            raise KeyboardInterrupt
        self.assertEqual((job.value, process.value), (11, 22))
        kernel.TerminateJobObject.assert_called_once_with(job, 1)
        self.assertEqual(kernel.CloseHandle.call_count, 2)
