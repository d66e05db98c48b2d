import json
import re
from unittest import mock

from coursework.daleks import players
from coursework.daleks.autoplay import levels_cleared, play_game
from coursework.daleks.rules import Action, Rules
from tests.support import PROJECT, FolderTest, run_cli

IMPORTS = "from coursework.daleks.rules import Action\n"
JUMPY = IMPORTS + "def player(position):\n    return Action.TELEPORT\n"


def jumpy(position):
    return Action.TELEPORT


class ContestTest(FolderTest):
    def contest(self, *options, **sources):
        for name, source in sources.items():
            self.write(f"{name}.py", source)
        files = [f"{name}.py" for name in sources]
        status, out, _ = run_cli("daleks", "autoplay", "--games=2", *options, "--player", *files)
        self.assertEqual(status, 0)
        self.out = out
        return [line.split() for line in out.splitlines()[2 : 2 + len(files)]]

    def test_players_get_the_same_games_and_equals_share_a_place(self):
        page = (PROJECT / "docs" / "daleks-bot.md").read_text(encoding="utf-8")
        documented = re.search(r"```python\n(.*?)```", page, re.S)[1]
        rows = self.contest("--rules=base", one=JUMPY, greedy=documented, two=JUMPY)
        games = [play_game(jumpy, number, Rules.BASE) for number in (1, 2)]
        levels, score = sum(map(levels_cleared, games)) / 2, sum(game.score for game in games) / 2
        self.assertEqual(rows[0], ["1", "4.50", "420", "0", "greedy.py"])
        for row, name in zip(rows[1:], ("one.py", "two.py"), strict=True):
            self.assertEqual(row, ["2", f"{levels:.2f}", f"{score:.0f}", "0", name])

    def test_a_bad_player_forfeits_its_games_and_the_contest_goes_on(self):
        rows = self.contest(
            "--max-levels=1",
            raises="def player(position):\n    return 1 / 0\n",
            cheats=IMPORTS + "def player(position):\n    return Action.WEST\n",
            words="def player(position):\n    return 'north'\n",
            leaves="def player(position):\n    raise SystemExit\n",
            broken="def player(:\n",
            unclear="def one(position): pass\ndef two(position): pass\n",
            bot="from coursework.daleks.bot import Bot\nplayer = Bot()\n",
        )
        self.assertEqual(rows[0], ["1", "1.00", "30", "0", "bot.py"])
        self.assertEqual({row[3] for row in rows[1:]}, {"2"})
        for reason in (
            "raises.py: Game 1, level 1, turn 1: the player raised ZeroDivisionError",
            "(raises.py, line 2)",
            "chose Action.WEST, which was refused",
            "which is not an Action",
            "ended the program",
            "broken.py: It does not build",
            "needs a function called player",
        ):
            self.assertIn(reason, self.out)

    def test_a_hang_loses_only_that_game(self):
        self.enter(mock.patch.object(players, "SECONDS_A_MOVE", 0.5))
        stall = "    while position.doctor == (17, 16): pass\n    return"
        rows = self.contest("--max-levels=1", slow=JUMPY.replace("    return", stall))
        self.assertEqual(rows[0][3], "1")
        self.assertIn("Game 1, level 1, turn 1: the player did not finish", self.out)

    def test_a_trace_follows_one_player(self):
        self.contest("--trace", one=JUMPY)
        self.assertEqual({json.loads(line)["game"] for line in self.out.splitlines()}, {1, 2})
        self.write("two.py", JUMPY)
        for arguments in (
            ("autoplay", "--trace", "--player", "one.py", "two.py"),
            ("autoplay", "--player", "one.py", "absent.py"),
            ("open", "--player", "absent.py"),
            ("open", "--player", "one.py", "--puzzle=1"),
        ):
            self.assertEqual(run_cli("daleks", *arguments)[:2], (2, ""))
