import os
import sys
from pathlib import Path
from unittest import mock

from coursework.probe import dialog_command
from coursework.probe.dialog_command import OUTPUT_CAP, command_program
from tests.support import FolderTest

PATIENCE = 30  # seconds; a test that passes never waits this long
PYTHON = (sys.executable, "-S", "-c")
ECHO = "print('first')\nwhile True: print('got', input())"


class DialogTest(FolderTest):
    def talk(self, code, *answers, seconds=PATIENCE):
        with command_program([*PYTHON, code], seconds) as program:
            return program.run({}, answers)

    def test_each_turn_holds_what_came_after_one_answer(self):
        dialog = self.talk(ECHO, "one", "", "three")
        self.assertEqual(dialog.turns, ["first\n", "got one\n", "got \n", "got three\n"])
        self.assertEqual(dialog[1:], (True, None, ""))

    def test_the_turns_are_the_same_however_late_we_look(self):
        self.enter(mock.patch.object(dialog_command, "GLANCE", 0.1))
        self.assertEqual(self.talk(ECHO, "", "a").turns, ["first\n", "got \n", "got a\n"])

    def test_a_silence_is_not_a_question(self):
        dialog = self.talk("import time; print('a'); time.sleep(0.2); print('b'); input()", "x")
        self.assertEqual((dialog.turns, dialog.waiting), (["a\nb\n", ""], False))

    def test_answers_that_are_never_asked_for(self):
        self.assertEqual(self.talk("print('Quit?')", "yes", "no"), (["Quit?\n"], False, None, ""))

    def test_both_streams_come_in_order_and_in_utf_8(self):
        code = "import sys; print('■'); print('Ø', file=sys.stderr); print(input())"
        self.assertEqual(self.talk(code, "é").turns, ["■\nØ\n", "é\n"])

    def test_every_kind_of_line_end_is_a_newline(self):
        self.assertEqual(
            self.talk(r"import sys; sys.stdout.buffer.write(b'a\r\nb\r')").output, "a\nb\n"
        )

    def test_a_greedy_reader_never_gets_the_next_answer(self):
        code = "import os\nwhile True: print(os.read(0, 99) + os.read(0, 99))"
        self.assertEqual(self.talk(code, "ab", "cd").turns, ["", "b'ab\\n'\n", "b'cd\\n'\n"])

    def test_the_end_of_the_input(self):
        dialog = self.talk("import sys; print(sys.stdin.read().split())", "a", "b", None)
        self.assertEqual((dialog.output, dialog.waiting), ("['a', 'b']\n", False))

    def test_sleeping_to_the_time_limit_is_no_proof_of_a_fault(self):
        dialog = self.talk("import time; time.sleep(60)", seconds=0.05)
        self.assertEqual(dialog[1:], (False, None, "at the time limit"))

    def test_working_to_the_time_limit_is(self):
        self.enter(mock.patch.object(dialog_command, "ENDLESS_WORK", 0))
        self.assertEqual(self.talk("while True: pass", seconds=0.05).error.kind, "hung")

    def test_the_output_cap_keeps_whole_lines(self):
        dialog = self.talk("import os\nwhile True: os.write(1, b'flooding\\n' * 999)")
        self.assertEqual(set(dialog.output.splitlines(keepends=True)), {"flooding\n"})
        self.assertGreater(len(dialog.output), OUTPUT_CAP // 2)
        self.assertEqual((dialog.error.kind, dialog.stopped), ("flooded", "at the output cap"))

    def test_each_run_has_fresh_files_with_short_plain_names(self):
        code = "name = './' + input(); print(open(name).read()); open(name, 'w').close()"
        with command_program([*PYTHON, code], PATIENCE) as program:
            path = program.path_to("a.txt")
            outputs = [program.run({"a.txt": b"new"}, [path]).output.strip() for _ in range(2)]
        self.assertRegex(path, r"^[a-z0-9_-]{1,20}/a\.txt$")
        self.assertEqual((outputs, os.listdir()), (["new", "new"], []))

    def test_there_is_no_shell_and_the_folder_is_the_users(self):
        code = "import os, sys; print(sys.argv[1], os.path.exists('mine'))"
        Path("mine").touch()
        with command_program([*PYTHON, code, "$HOME;*"], PATIENCE) as program:
            self.assertEqual(program.run({}, []).output.strip(), "$HOME;* True")

    def test_a_missing_program(self):
        with command_program(["./missing"], PATIENCE) as program:
            error = self.refusal(program.run, {}, [])
        self.assertIn("./missing: The program cannot be run", str(error))
