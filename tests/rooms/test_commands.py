from tests.rooms.test_narrator import ROUND_TRIP
from tests.support import FolderTest, run_cli, run_python


class CliTest(FolderTest):
    def test_list_prints_every_room(self):
        status, out, _ = run_cli("rooms", "list")
        self.assertEqual((status, out.count("Research area")), (0, 11))

    def test_a_bad_file_is_one_line_from_every_command(self):
        self.write("bad.json", "{\n")
        for command in ("open", "console", "list"):
            status, out, err = run_cli("rooms", command, "bad.json")
            self.assertEqual((status, out, err.count("\n")), (2, "", 1))
            self.assertIn("bad.json, line 2", err)

    def test_the_bench_refuses_a_submission_that_is_not_there(self):
        status, _, err = run_cli("rooms", "bench", "nothing")
        self.assertEqual((status, "no such file or folder" in err), (2, True))

    def test_the_models_import_neither_tk_nor_slow_modules(self):
        program = (
            "import sys; before = set(sys.modules)\n"
            "from coursework.rooms import cli, session\n"
            "print(*set(sys.modules) - before)"
        )
        loaded = set(run_python("-c", program).out.split())
        self.assertIn("coursework.rooms.quest", loaded)
        slow = {"tkinter", "dataclasses", "argparse", "doctest", "inspect", "textwrap"}
        self.assertEqual(loaded & slow, set())

    def test_a_whole_game(self):
        status, out, err = run_cli("rooms", "console", typed="\n".join(["Digger", *ROUND_TRIP]))
        self.assertEqual((status, err), (0, ""))
        self.assertIn("Your quest is complete, Digger!\nThe answers were:", out)

    def test_the_end_of_input_gives_the_summary_in_every_phase(self):
        for typed in ("", "Digger\n", "Digger\nw\nn\ne\n"):
            status, out, _ = run_cli("rooms", "console", typed=typed)
            self.assertEqual((status, out.count("Summary:")), (0, 1))
