import json
import re
from unittest import mock

from coursework.daleks.game import new_game
from coursework.daleks.rules import Rules
from tests.daleks.test_rules import naive_turn, position
from tests.support import PROJECT, FolderTest, run_cli, run_python

LOADED = """
import sys
import coursework.daleks.cli, coursework.daleks.session
slow = {"argparse", "dataclasses", "inspect", "subprocess", "tkinter", "coursework.probe"}
print(sorted(slow.intersection(sys.modules)))
"""


class AutoplayTest(FolderTest):
    def test_summary(self):
        status, out, err = run_cli("daleks", "autoplay", "--games", 2, "--max-levels", 2)
        self.assertEqual((status, err), (0, ""))
        self.assertEqual(
            out.splitlines(),
            [
                "Played 2 games (numbers 1 to 2) under the full rules.",
                "Levels cleared: mean 2.00, best 2",
                "Score: mean 80, best 80",
                "Caught: 0",
                "Stopped after level 2 (--max-levels): 2",
            ],
        )
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_trace_is_only_json_and_obeys_the_rules(self):
        _, out, err = run_cli("daleks", "autoplay", "--games", 1, "--max-levels", 6, "--trace")
        self.assertIn("Played 1 game", err)
        lines = [json.loads(line) for line in out.splitlines()]
        self.assertEqual(list(lines[0]), ["game", "level", "action", "before", "after", "outcome"])
        actions = {line["action"] for line in lines}
        self.assertEqual(actions, {"move", "wait", "safe_teleport", "last_stand"})
        for line in lines:
            before, after = position(**line["before"]), position(**line["after"])
            self.assertEqual(naive_turn(before, after.doctor), after._replace(safe_teleports=0))
            self.assertEqual(line["outcome"], "playing" if after.daleks_left else "cleared")

    def test_the_documented_trace_has_every_kind_of_capture(self):
        page = (PROJECT / "docs" / "daleks-bot.md").read_text(encoding="utf-8")
        out = run_cli(*re.search(r"launcher.py (.* --trace) >", page)[1].split()).out
        kinds = set()
        for line in map(json.loads, out.splitlines()):
            if line["outcome"] == "captured":
                before, after = position(**line["before"]), position(**line["after"])
                self.assertIsNone(naive_turn(before, after.doctor))
                groups = (before.daleks, before.wrecks, after.wrecks, after.daleks)
                kinds.add([after.doctor in group for group in groups].index(True))
        self.assertEqual(kinds, {0, 1, 2, 3})  # onto a magnet, onto a clump, by two, and by one

    def test_bad_numbers(self):
        for command, option, value in (
            ("autoplay", "--games", 0),
            ("autoplay", "--max-levels", 0),
            ("autoplay", "--seed", -1),
            ("autoplay", "--seed", "x"),
            ("open", "--seed", 10**9),
            ("open", "--puzzle", 0),
            ("open", "--puzzle", 25),
        ):
            status, out, err = run_cli("daleks", command, option, value)
            self.assertEqual((status, out), (2, ""))
            self.assertIn(option, err)


class OpenTest(FolderTest):
    def test_the_window_gets_the_game_that_was_asked_for(self):
        run_window = self.enter(mock.patch("coursework.daleks.cli.run_window", return_value=0))
        self.assertEqual(run_cli("daleks", "--seed", 7, "--rules", "base").status, 0)
        run_window.assert_called_once_with(mock.ANY, new_game(7, Rules.BASE), None, None)
        run_cli("daleks", "open", "--puzzle", 3)
        self.assertEqual(run_window.call_args.args[2].number, 3)

    def test_nothing_slow_is_loaded_on_the_way_to_the_window(self):
        self.assertEqual(run_python("-c", LOADED).out, "[]\n")
