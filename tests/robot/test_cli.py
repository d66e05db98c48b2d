from tests.support import FolderTest, run_cli, run_python

COMMANDS = "open console run solve bench start test mark generate check grade"


class CliTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.write("board", "_X_\n__X\nX__\n")
        self.write("commands", "Move Down\nMove Left\n")

    def test_a_crash_is_a_result(self):
        outcome = run_cli("robot", "run", "board", "commands", "--final")
        self.assertEqual(outcome, (0, "Command 1\nCRASH!\nSimulation end\n", ""))

    def test_final_prints_only_the_last_step(self):
        for commands, last in (
            ("Move Down\nJump\nMove Right", "Command 1\n_X_\n_OX\nX__\n"),
            ("", "OX_\n__X\nX__\nSimulation begin\n"),
        ):
            outcome = run_cli("robot", "run", "board", self.write("c", commands), "--final")
            self.assertEqual(outcome.out, f"{last}Simulation end\n")

    def test_bad_input_is_one_line(self):
        message = "commands: This is a command file, not a board. Are the two files swapped?\n"
        self.assertEqual(run_cli("robot", "run", "commands", "board"), (2, "", message))

    def test_solve(self):
        route = "Move Down\nMove Right\nMove Down\nMove Right\n"
        self.assertEqual(run_cli("robot", "solve", "board"), (0, route, ""))
        self.assertEqual(run_cli("robot", "solve", "board", "--to", "1, 0"), (0, "Move Down\n", ""))
        self.assertEqual(run_cli("robot", "solve", "board", "--to", "0,0"), (0, "", ""))

    def test_solve_can_write_a_file_but_not_over_the_board(self):
        self.assertEqual(run_cli("robot", "solve", "board", "--to=1,0", "--out=r"), (0, "", ""))
        self.assertEqual(run_cli("robot", "solve", "board", "--to=0,2", "--out=r").status, 1)
        self.assertEqual((self.folder / "r").read_bytes(), b"Move Down\n")
        outcome = run_cli("robot", "solve", "board", "--out", self.folder / "board")
        self.assertEqual((outcome.status, "holds the board" in outcome.err), (2, True))

    def test_the_bench_refuses_a_missing_submission_without_a_window(self):
        outcome = run_cli("robot", "bench", "missing")
        self.assertEqual(outcome, (2, "", "missing: There is no such file or folder.\n"))

    def test_no_route_is_a_negative_answer(self):
        outcome = run_cli("robot", "solve", "board", "--to", "0,2")
        self.assertEqual(outcome, (1, "", "There is no route to row 0, column 2.\n"))

    def test_a_bad_target(self):
        for target, advice in ("4", "4,7"), ("3,0", "The board ends at"):
            status, _, err = run_cli("robot", "solve", "board", "--to", target)
            self.assertEqual(status, 2)
            self.assertIn(advice, err)

    def test_every_command_has_help(self):
        for command in COMMANDS.split():
            status, out, _ = run_cli("robot", command, "--help")
            self.assertEqual(
                (status, out.split()[:4]), (0, ["usage:", "coursework", "robot", command])
            )

    def test_running_loads_neither_tk_nor_marking(self):
        code = (
            "import sys; from coursework.cli import main\n"
            "main(['robot', 'run', 'board', 'commands'])\n"
            "print({'tkinter', 'subprocess', 'csv', 'coursework.probe'} & set(sys.modules))"
        )
        self.assertEqual(run_python("-S", "-c", code).out.splitlines()[-1], "set()")
