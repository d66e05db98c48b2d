import contextlib
import io
import re
from unittest import mock

from coursework.daleks import autoplay
from coursework.daleks.autoplay import levels_cleared, play_game, play_turns
from coursework.daleks.rules import Action, Outcome, Rules
from tests.daleks.test_game import SHELTERED, game_at
from tests.support import PROJECT, FolderTest


class AutoplayTest(FolderTest):
    def test_the_documented_example_prints_what_the_docs_say(self):
        page = (PROJECT / "docs" / "daleks-bot.md").read_text(encoding="utf-8")
        code, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.S).groups()
        with contextlib.redirect_stdout(io.StringIO()) as out:
            exec(code, {})
        self.assertEqual(out.getvalue(), printed)

    def test_a_player_who_only_waits_is_captured(self):
        game = play_game(lambda position: Action.WAIT, 1, Rules.BASE)
        self.assertEqual((game.outcome, levels_cleared(game)), (Outcome.CAPTURED, 0))

    def test_a_player_is_not_asked_during_a_last_stand(self):
        player = mock.Mock(return_value=Action.LAST_STAND)
        self.enter(mock.patch.object(autoplay, "new_game", return_value=game_at(SHELTERED)))
        self.assertEqual(len(list(play_turns(player, 1, max_levels=3))), 4)
        player.assert_called_once_with(SHELTERED)

    def test_a_wrong_answer_says_where_and_why(self):
        error = self.refusal(play_game, lambda position: "north", 7)
        expected = "Game 7, level 1, turn 1: the player returned 'north', which is not an Action."
        self.assertEqual(str(error), expected)
        error = self.refusal(play_game, lambda position: Action.LAST_STAND, 7, Rules.BASE)
        self.assertIn("Action.LAST_STAND, which was refused. That is not part", str(error))

    def test_a_player_who_gets_nowhere_is_stopped(self):
        self.enter(mock.patch.object(autoplay, "MOST_TURNS_A_LEVEL", 2))
        turns = play_turns(lambda position: Action.WAIT, 1)
        self.assertIn("not finished the level in 2 turns", str(self.refusal(list, turns)))
