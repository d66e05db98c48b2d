import json
import os
from unittest import mock

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.core.geometry import Coordinate, Direction
from coursework.daleks import session, sounds, sprites
from coursework.daleks.game import Game, new_game
from coursework.daleks.rules import Position, Rules
from coursework.daleks.storage.saves import read_game
from coursework.daleks.storage.scores import read_scores
from coursework.daleks.view.board_view import SPOTLIGHT, face_of, magnet_at
from coursework.daleks.view.high_scores import ScoresPage
from coursework.daleks.view.window import DaleksWindow
from coursework.ui.settings import load_settings
from tests.daleks.storage.test_saves import write_game

FAR = [(0, 0), (19, 19)]


def game_with(daleks, speedy=(), wrecks=(), safe=5, rules=Rules.FULL, **fields):
    """Hex is on row 10, column 10."""
    groups = (frozenset(Coordinate(*each) for each in group) for group in (daleks, speedy, wrecks))
    position = Position(Coordinate(10, 10), *groups, safe if rules is Rules.FULL else 0)
    return Game(7, rules, position, **fields)


def pieces_of(position):
    return {
        (position.doctor, face_of(position)),
        *((square, magnet_at(square, position.doctor)) for square in position.daleks),
        *((square, sprites.COIL) for square in position.speedy),
    }


class DaleksTest(GuiTest):
    def start(self, game, is_new_player=False):
        self.enter(mock.patch.multiple(session, BETWEEN_LEVELS=5, LAST_STAND_TURN=5))
        self.enter(mock.patch("coursework.ui.shell.recovery.DELAY", 5))
        self.use(DaleksWindow(self.desktop, game))
        if not is_new_player:
            self.window.shell.is_first_time("last-stand")

    @property
    def game(self):
        return self.window.game

    def again(self, game):
        self.window.attempt(lambda: self.window.session.begin(game))


class MovingTest(DaleksTest):
    def test_every_set_of_keys_makes_the_nine_moves(self):
        self.start(game_with(FAR))
        layouts = ["789456123", "qweasdzxc", [f"Lock-{key}" for key in "QWEASDZXC"]]
        if self.window.controls.platform != "win32":
            layouts.append([f"KP_{digit}" for digit in "789456123"])
        if self.window.controls.platform == "x11":
            unlocked = "Home Up Prior Left Begin Right End Down Next"
            layouts.append([f"KP_{name}" for name in unlocked.split()])
        for layout in layouts:
            for index, key in enumerate(layout):
                self.again(game_with(FAR))
                self.press(key)
                expected = (9 + index // 3, 9 + index % 3)
                self.assertEqual((self.game.position.doctor, self.game.turns), (expected, 1), key)

    def test_arrows_and_the_pad_work_whichever_button_was_clicked_last(self):
        self.start(game_with(FAR))
        self.click_button("↗ 9 E")
        self.press("Left", "space", "Control-x", "Down")
        self.assertEqual((self.game.position.doctor, self.game.turns), ((10, 10), 3))

    def test_the_board_shows_the_position_once_the_animation_ends(self):
        self.start(game_with([(7, 9), (7, 11), (0, 0)], speedy=[(19, 0)], level=4))
        self.press("s")
        self.wait_until_idle()
        board = self.window.board
        self.assertEqual(
            {(p.square, p.sprite) for p in board.pieces}, pieces_of(self.game.position)
        )
        self.assertEqual(board.look_at(Coordinate(8, 10)).sprite, sprites.CLUMP)
        self.assert_shows("20", "2 of 9 magnets left · 1\u00a0coil")

    def test_the_guard_refuses_every_kind_of_input_and_marks_the_squares(self):
        self.start(game_with([(8, 8), (0, 19)]))
        self.assertEqual(self.window.board.look_at(Coordinate(9, 9)).sprite, sprites.UNSAFE)
        self.assertEqual(self.window.board.look_at(Coordinate(9, 10)).sprite, sprites.SAFE)
        for attempt in (
            lambda: self.press("7"),
            lambda: self.click_button("× 7 Q"),
            lambda: self.click_square(Coordinate(9, 9)),
            lambda: self.click_square(Coordinate(1, 1)),
        ):
            self.window.attempt(lambda: None)
            attempt()
            self.assert_shows("you would be caught")
        self.assertEqual(self.game.turns, 0)

    def test_with_no_safe_move_it_says_to_teleport(self):
        self.start(game_with([(9, 9), (9, 11), (11, 9), (11, 11)], level=2))
        self.assert_shows("must teleport")

    def test_a_far_click_steps_under_the_full_rules_and_teleports_under_the_base(self):
        self.start(game_with(FAR))
        self.click_square(Coordinate(10, 0))
        self.assertEqual(self.game.position.doctor, (10, 9))
        self.again(game_with(FAR, rules=Rules.BASE))
        self.click_square(Coordinate(10, 0))
        self.assertNotIn(self.game.position.doctor, [(10, 9), (10, 10)])

    def test_the_base_rules_have_no_guard_and_no_extras(self):
        self.start(game_with([(8, 8)], rules=Rules.BASE))
        self.assertFalse(self.is_offered("Teleport", "Last stand"))
        self.press("plus")
        self.assert_shows("not part of the base rules")
        self.press("7")
        self.assert_shows("Caught!")
        self.press("Return")
        self.assertEqual((self.game.rules, self.game.turns), (Rules.BASE, 0))

    def test_safe_teleports_run_out_grey_out_and_say_so(self):
        self.start(game_with(FAR, safe=1))
        self.click_button("Safe teleport   * or F")
        self.assert_shows("SAFE TELEPORTS · 0")
        self.assertTrue(self.button("Safe teleport   * or F").instate(["disabled"]))
        self.assertFalse(self.is_offered("Teleport", "Safe teleport"))
        self.press("asterisk" if self.window.controls.platform == "win32" else "KP_Multiply")
        self.assert_shows("no safe teleports left")
        self.assertEqual(self.game.turns, 1)

    def test_holding_a_key_walks_on_but_teleports_only_once(self):
        self.start(game_with(FAR))
        self.press("4", "4", "asterisk", "asterisk", "asterisk", release=False)
        self.assertEqual((self.game.turns, self.game.position.safe_teleports), (3, 4))

    def test_a_last_stand_ignores_moves_refills_and_drops_a_held_key(self):
        self.start(game_with([(4, 10), (2, 10)], wrecks=[(9, 10)], safe=1, level=2))
        with mock.patch.object(session, "LAST_STAND_TURN", 60_000):
            self.press("plus", "4", "slash")
            self.click_square(Coordinate(10, 11))
            self.assertEqual((self.game.turns, self.is_offered("File", "New game")), (1, True))
            self.press("plus", release=False)
        self.window.play.set_clock()
        self.wait_until_idle()
        turns = self.game.turns
        self.assertEqual((self.game.level, self.game.position.safe_teleports), (3, 3))
        self.press("plus", "plus", release=False)
        self.assertEqual(self.game.turns, turns)
        self.press("asterisk")
        self.assertEqual(self.game.turns, turns + 1)


class NewPlayerTest(DaleksTest):
    def sprite_at(self, square):
        self.window.board.settle()
        return next(piece.sprite for piece in self.window.board.pieces if piece.square == square)

    def test_magnets_point_their_poles_the_way_that_they_will_step(self):
        self.start(game_with([(10, 2), (0, 14)]))
        self.assertEqual(self.sprite_at((10, 2)), sprites.magnet_facing(Direction.EAST))
        self.assertEqual(self.sprite_at((0, 14)), sprites.magnet_facing(Direction.SOUTH_WEST))
        *_, pole, other_pole = sprites.magnet_facing(Direction.EAST)
        self.assertGreater(min(x for x, _ in pole.corners + other_pole.corners), 60)

    def test_hex_looks_worried_only_when_no_move_is_safe(self):
        self.start(game_with(FAR))
        self.assertEqual(self.sprite_at((10, 10)), sprites.HEX)
        self.again(game_with([(9, 9), (9, 11), (11, 9), (11, 11)], level=2))
        self.assertEqual(self.sprite_at((10, 10)), sprites.WORRIED_HEX)

    def test_hex_is_lit_up_at_the_start_and_after_a_teleport(self):
        self.start(game_with(FAR))
        for key, is_lit in (("m", True), ("5", False), ("f", True)):
            self.press(key)
            self.window.board.settle()
            self.assertEqual(
                self.window.board.look_at(self.game.position.doctor) == SPOTLIGHT, is_lit
            )

    def test_each_level_and_the_first_coil_are_announced(self):
        self.start(game_with(FAR))
        self.enter(mock.patch.object(session, "BETWEEN_LEVELS", 60_000))
        for level, news in (
            (1, "Level 2: 5 magnets."),
            (3, "meet the violet coil"),
            (5, "2 coils among"),
        ):
            self.again(game_with([(9, 5), (11, 5)], level=level))
            self.press("5")
            sign = self.window.board.sign
            self.assertEqual((sign["text"], sign.winfo_viewable()), (f"On to level {level + 1}", 1))
            self.press("5")
            self.assert_shows(news)
            self.assertFalse(sign.winfo_viewable())

    def test_only_the_first_last_stand_is_explained(self):
        self.start(game_with([(9, 9), (0, 0)]), is_new_player=True)
        self.assert_shows("wins a safe teleport")
        self.answers = ["Cancel"]
        self.press("l")
        self.assertIn("Being caught ends the game", self.questions[0])
        self.assertEqual(self.game.turns, 0)
        self.press("l")
        self.assert_shows("Caught!")

    def test_the_pad_and_the_status_line_show_the_letters_of_the_users_keyboard(self):
        self.start(game_with(FAR))
        azerty = {"Position q": "A", "Position w": "Z", "Position a": "Q", "Position z": "W"}
        usual = self.window.controls.key_label
        self.window.controls.key_label = lambda key: azerty.get(key) or usual(key)
        self.window.show()
        self.assert_shows("↖ 7 A", "↙ 1 W", "A Z E / Q S D / W X C")

    def test_showing_again_changes_nothing(self):
        self.start(game_with(FAR))
        self.press("5", "h")
        before = dict(vars(self.window.session)), self.text_of()
        self.window.show()
        self.assertEqual((vars(self.window.session), self.text_of()), before)


class HelpTest(DaleksTest):
    def test_undo_works_after_a_capture_and_makes_it_practice(self):
        self.start(game_with([(9, 9), (0, 0)]))
        self.press("plus")
        self.assert_shows("Caught!")
        self.click_button("Undo")
        self.assert_shows("Practice game")
        self.assertEqual(self.game.turns, 0)
        self.press("Mod-y")
        self.assert_shows("Caught!")

    def test_a_hint_spends_no_turn(self):
        self.start(new_game(3))
        self.press("h")
        self.assert_shows("Hint: move", "Practice game")
        self.assertEqual(self.game.turns, 0)

    def test_auto_plays_by_the_clock_until_the_player_moves(self):
        self.start(new_game(3, Rules.BASE))
        self.enter(mock.patch.dict(session.AUTO_SPEEDS, Normal=60_000))
        self.click_button("Auto")
        self.assert_shows("Auto: move")
        with mock.patch.dict(session.AUTO_SPEEDS, Normal=1):
            self.window.play.set_clock()
        self.wait_for(lambda: self.game.turns == 2)
        self.press("5")
        self.wait_until_idle()
        self.assertTrue(self.game.practice)
        self.assertFalse(self.window.session.is_auto)

    def test_playing_a_game_by_its_number(self):
        self.start(new_game(3))
        self.press("Mod-g")
        self.type("12 monkeys")
        self.assert_shows("whole number")
        self.type("48213")
        self.assertEqual(self.game, new_game(48213))

    def test_c_shows_a_demos_code_although_it_is_on_the_pad(self):
        self.start(new_game(7))
        self.choose("Demos", self.window.scenes()[0].title)
        self.press("c")
        self.assertTrue(self.window.demo.stage.has_code)
        self.press("Escape", "c")
        self.assertEqual(self.game.turns, 1)

    def test_a_demo_leaves_the_game_and_the_folder_alone(self):
        self.start(new_game(3))
        self.press("asterisk")
        before = self.game
        for scene in self.window.scenes():
            self.choose("Demos", scene.title)
            self.press("5", "h", "Mod-s", *["Next"] * len(scene.steps), "Escape")
        self.assertEqual((self.game, list(self.folder.glob("*.json"))), (before, []))


class FilesTest(DaleksTest):
    def setUp(self):
        super().setUp()
        self.start(new_game(3))
        self.press("asterisk")
        self.saved = self.folder / "daleks-save.json"

    def test_save_and_restore(self):
        before = self.game
        self.press("Mod-s", "Mod-s", "asterisk")
        self.answers = ["Restore"]
        self.choose("File", "Restore")
        self.assertEqual((self.game, read_game(self.saved)), (before, before))

    def test_a_copy_does_not_change_where_save_writes(self):
        copy = self.folder / "copy.json"
        self.pick_files(copy, copy)
        self.choose("File", "Save a copy…")
        self.choose("File", "Open…")
        self.press("asterisk", "Mod-s")
        self.assertEqual((read_game(copy).turns, read_game(self.saved).turns), (1, 2))

    def test_opening_the_save_file_never_offers_to_overwrite_it(self):
        self.press("Mod-s", "asterisk")
        self.pick_files(self.saved)
        self.answers = ["Restore"]
        self.press("Mod-o")
        self.assertEqual((self.game.turns, read_game(self.saved).turns), (1, 1))

    def test_save_asks_before_replacing_a_different_or_damaged_game(self):
        for spoil in (
            lambda: write_game(new_game(4), self.saved),
            lambda: self.saved.write_text("{"),
        ):
            spoil()
            before = self.saved.read_text()
            self.answers = ["Cancel"]
            self.press("Mod-s")
            self.assertEqual(self.saved.read_text(), before)

    def test_a_damaged_or_missing_file_leaves_the_game_alone(self):
        self.press("Mod-r")
        self.assert_shows("no such file")
        self.saved.write_text('{"version": 9}')
        self.press("Mod-r")
        self.assert_shows("newer Coursework")
        self.assertEqual(self.game.turns, 1)

    def test_restore_never_drops_a_game_whose_save_was_replaced(self):
        mine, copy = self.game, self.folder / "mine.json"
        self.press("Mod-s")
        write_game(new_game(4), self.saved)
        self.answers = ["Cancel", "Save a copy…"]
        self.press("Mod-r")
        self.assertEqual(self.game, mine)
        self.pick_files(copy)
        self.press("Mod-r")
        self.assertEqual((self.game, read_game(copy)), (new_game(4), mine))

    def test_closing_asks_if_the_save_was_deleted(self):
        self.press("Mod-s")
        self.saved.unlink()
        self.answers = ["Save"]
        self.press("Mod-w")
        self.assertEqual(read_game(self.saved).turns, 1)

    def test_a_game_is_recovered_after_a_crash_until_it_is_saved(self):
        before = self.game
        self.wait_until_idle()
        self.window.destroy()
        self.start(new_game(4))
        self.press("F8")
        self.assertEqual(self.game, before)
        self.press("Mod-s")
        self.wait_until_idle()
        self.window.destroy()
        self.start(new_game(4))
        self.assert_hides("Unsaved work")

    def test_editing_keys_in_the_number_field_leave_the_game_alone(self):
        before = self.game
        self.press("Mod-g", "Mod-z", "u", "4")
        self.assertEqual(self.game, before)

    def test_a_game_in_progress_is_protected(self):
        for key in ("Mod-n", "Mod-w", "Mod-q"):
            self.answers = ["Cancel"]
            self.press(key)
        self.answers = ["Save", "Cancel"]
        with mock.patch.object(os, "replace", side_effect=OSError(30, "Read-only file system")):
            self.press("Mod-w")
        self.assert_shows("read-only file system")
        self.assertEqual((self.game.number, self.game.turns), (3, 1))


class ScoresTest(DaleksTest):
    def lose(self, **fields):
        self.start(game_with([(9, 9), (0, 0)], level=2, score=30, **fields))
        self.press("plus")

    def test_a_name_is_asked_for_and_listed(self):
        self.lose()
        self.type("  ")
        self.assert_shows("cannot be blank")
        self.type("[exit] $x {")
        page = self.use(ScoresPage.open(self.window))
        self.assertIn("1\t[exit] $x {\t30\t2\t7", page.view.contents)

    def test_a_restored_game_is_not_listed_again_under_another_name(self):
        write_game(game_with([(9, 9), (0, 0)], level=2, score=30))
        self.start(new_game(3))
        window = self.window
        for name in ("Ace", "Red"):
            self.use(window)
            self.press("Mod-r", "plus")
            self.type(name)
        self.assert_shows("already on the list, under Ace")
        self.assertEqual([entry.name for entry in read_scores()], ["Ace"])

    def test_a_practice_game_is_not_asked(self):
        self.lose(practice=True)
        self.assert_hides("your name")

    def test_a_score_without_a_name_is_protected_and_can_be_named_later(self):
        self.lose()
        self.press("Escape")
        self.answers = ["Cancel"]
        self.press("Mod-w")
        self.choose("Game", "Add my score…")
        self.assert_shows("your name")

    def test_a_new_game_takes_the_keys_and_keeps_every_unnamed_score(self):
        self.lose()
        self.press("Mod-s", "Mod-n")
        self.assert_hides("your name")
        self.again(game_with([(9, 9), (0, 0)], score=10))
        self.press("plus")
        self.type("A")
        self.choose("Game", "Add my score…")
        self.assert_shows("30 points")
        self.assertFalse((self.folder / "daleks-save.json").exists())

    def test_a_damaged_list_is_set_aside_only_when_the_player_agrees(self):
        path = self.write("daleks-scores.json", "oops")
        self.lose()
        self.answers = ["Cancel", "Start afresh"]
        self.type("A")
        self.assertEqual(path.read_text(), "oops")
        self.type("A")
        self.assertEqual(json.loads(path.read_text())["scores"][0]["name"], "A")
        self.assertEqual((self.folder / "daleks-scores-old-1.json").read_text(), "oops")


class SoundTest(DaleksTest):
    def test_sound_can_be_turned_off_and_stays_off(self):
        self.enter(mock.patch("coursework.daleks.view.audio.can_play", return_value=True))
        speaker = self.enter(mock.patch("coursework.ui.speaker.Speaker")).return_value
        self.start(game_with(FAR))
        self.press("5")
        self.wait_until_idle()
        self.choose("Game", "Sound")
        self.press("5")
        self.wait_until_idle()
        speaker.play.assert_called_once_with(sounds.CLICK)
        self.assertFalse(load_settings().sound)

    def test_the_menu_says_when_there_is_no_player(self):
        self.enter(mock.patch("coursework.daleks.view.audio.can_play", return_value=False))
        self.start(game_with(FAR))
        self.assertFalse(self.is_offered("Game", "Sound (no player was found on this machine)"))
