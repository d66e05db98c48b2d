import doctest
import json
import os
from unittest import mock

from tests.gui import GuiTest, menu_items, need_windows

need_windows()

from coursework.core.geometry import Direction
from coursework.rooms.plans.building_file import BUNDLED_BUILDING, read_building
from coursework.rooms.room import Room
from coursework.rooms.view.rooms_page import RoomsPage
from coursework.rooms.view.window import RoomsWindow

ANSWERS = ("interactive systems", "spoken dialog", "decision making", "machine learning")


class RoomsTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.use(RoomsWindow(self.desktop))

    @property
    def layout(self):
        return self.window.session.layout

    def click_room(self, number):
        square = self.window.board.square_of(number)
        self.window.board.scroll_to(square)
        self.click_square(square)

    def fill(self, form, name, text, then="Return"):
        form.fields[name].entry.focus_force()
        self.type(text, then)


class ExploreTest(RoomsTest):
    def edit(self, name, text, then="Return"):
        self.fill(self.window.inspector.form, name, text, then)

    def test_a_clicked_room_is_inspected_and_its_references_are_arrows_and_links(self):
        self.click_room(245)
        self.assert_shows("ward_office : Room", "spoken dialog", "None (-1)", "read-only")
        self.assertEqual(len(self.window.board.canvas.find_withtag("line")), 1)
        self.click_button("→ Room 243")
        self.assertEqual(self.window.session.explorer.selected.number, 243)
        self.assertEqual(len(self.window.board.canvas.find_withtag("line")), 3)

    def test_each_mode_opens_with_its_whole_panel_and_every_name_in_full(self):
        pane = self.window.columns.side
        for key in ("Mod-2", "Mod-3", "Mod-1"):
            self.press(key)
            self.assertLessEqual(pane.content.winfo_reqheight(), pane.winfo_height(), key)
            self.assertNotIn("…", self.text_of(self.window.board))

    def test_a_field_calls_the_mutator_and_shows_a_refusal_beside_it(self):
        self.click_room(245)
        self.edit("nuggets", "-5")
        self.assertIn("must be from 0", self.window.inspector.form.fields["nuggets"].reason.text)
        self.assert_shows("ValueError")
        self.edit("nuggets", " 20")
        self.assertEqual(self.window.session.explorer.selected.nuggets, 20)
        self.assertEqual(self.window.inspector.form.fields["nuggets"].reason.text, "")
        self.press("Mod-z")
        self.assertEqual(self.window.inspector.form.fields["nuggets"].entry.get(), "15")

    def test_undo_while_typing_takes_back_only_the_typing(self):
        self.click_room(245)
        self.edit("nuggets", "20")
        log = self.window.session.explorer.log.doctest_text()
        self.edit("name", "abc", then="Mod-z")
        self.assertEqual(self.window.focus_lastfor().get(), "Dr. Ward's Office")
        self.assertEqual(self.window.session.explorer.log.doctest_text(), log)
        self.press("Escape", "Mod-z")
        self.assertEqual(self.window.session.explorer.selected.nuggets, 15)

    def test_with_large_text_the_panel_scrolls_to_whatever_was_asked_for(self):
        self.press(*["Mod-plus"] * 4)
        self.window.minsize(1, 1)
        self.resize(self.window.winfo_width(), 600)
        pane, inspector = self.window.columns.side, self.window.inspector
        self.press("t")
        self.assertLess(inspector.title.winfo_rooty(), pane.winfo_rooty())
        self.assertIn("print(str(", inspector.log.text.get("@0,0", "@0,0 + 3 lines"))
        self.click_room(244)
        self.assertGreater(inspector.title.winfo_rooty(), pane.winfo_rooty())

    def test_a_fields_text_stays_in_its_middle_when_the_text_size_changes(self):
        entry = self.window.inspector.form.fields["name"].entry
        for keys in (["Mod-plus"] * 4, ["Mod-0"]):
            self.press(*keys)
            _, top, _, height = entry.bbox(0)
            self.assertAlmostEqual(top, entry.winfo_height() - top - height, delta=2)

    def test_what_is_typed_goes_to_its_own_room_when_another_is_clicked(self):
        self.click_room(245)
        self.edit("name", "[exit] $x {", then=None)
        self.click_room(244)
        self.assertEqual(self.layout.rooms[245].name, "[exit] $x {")
        self.assertEqual(self.layout.rooms[244].name, "Dr. Novick's Office")
        self.assertIn("[exit] $x {", self.text_of(self.window.board))

    def test_walking_moves_the_class_variable_and_the_miner(self):
        self.press("Up")
        self.assert_shows("wall to the north")
        self.press("Left", "Up")
        self.assertEqual(Room.current_room.number, 242)
        self.assertEqual(self.window.inspector.current["text"], "→ Room 242")
        self.assertEqual(self.window.board.miner.square, (1, 1))
        self.assert_shows("hallway_242 : Room")
        self.assert_board_is_fresh(self.window.board)

    def test_the_miner_never_covers_a_name(self):
        self.click_room(245)
        self.edit("name", "Laboratory for Advanced Human-Computer Interaction and Sensing Work")
        self.press("Return")
        board, canvas = self.window.board, self.window.board.canvas
        (name,) = (
            item
            for item in canvas.find_all()
            if canvas.type(item) == "text" and canvas.itemcget(item, "text").startswith("Lab")
        )
        self.assertEqual(board.miner.square, (0, 2))
        image, size = canvas.itemcget(board.miner.item, "image"), board.view.size
        top = canvas.bbox(name)[1] - canvas.bbox(board.miner.item)[1]
        for y in range(top + 1, size):
            row = [canvas.tk.call(image, "transparency", "get", x, y) for x in range(size)]
            self.assertTrue(all(row), y)

    def test_the_log_on_the_screen_is_a_doctest_that_passes(self):
        self.click_room(245)
        self.edit("name", 'Dr. "W" \\ 界')
        self.edit("nuggets", "many")
        self.press("Escape", "Left")
        self.click_room(245)
        self.click_button("quiz_research_area(…)")
        self.type("Spoken  Dialog")
        self.assert_shows("earns 15 nuggets")
        self.click_button("str()")
        self.choose("Room", "Try to change its number")
        text = self.window.inspector.log.contents
        self.assertIn("AttributeError: number is read-only", text)
        test = doctest.DocTestParser().get_doctest(text, {}, "log", None, 0)
        self.assertEqual(doctest.DocTestRunner(verbose=False).run(test).failed, 0)

    def test_the_bench_and_its_demos_are_in_the_menus(self):
        demos = menu_items(self.window.nametowidget(self.menu_named("Demos")))
        self.assertLessEqual({"Constructing an object", "Two names for one object"}, set(demos))
        self.choose("Assignment", "Bench")
        self.assertIn("Bench", self.desktop.windows[-1].title())

    def menu_named(self, label):
        menu, index = self.find_item(label)
        return menu.entrycget(index, "menu")

    def test_the_map_can_be_saved_as_a_picture(self):
        self.pick_files(self.folder / "map.svg")
        self.choose("File", "Save picture…")
        self.wait_until_idle()
        self.assertIn("Foyer", (self.folder / "map.svg").read_text("utf-8"))

    def test_all_rooms_text_stays_fresh_and_closes_for_a_quest(self):
        self.click_button("All rooms")
        page = RoomsPage.open(self.window)
        self.assertEqual(page.view.contents.count("Research area"), 11)
        self.edit("name", "Porch")
        self.assertIn("Room 0: Porch", page.view.contents)
        self.click_button("Quest")
        self.assertFalse(page.winfo_exists())


class QuestTest(RoomsTest):
    def setUp(self):
        super().setUp()
        self.click_room(245)
        self.press("Left")
        self.click_button("Quest")
        self.type("Miner 49")

    def test_the_whole_game(self):
        self.assert_shows("Hello, Miner 49", "mission")
        self.press("w", "Lock-N", "Right")
        self.type("robots")
        self.assert_shows("2 tries left", "Clue")
        self.type("Machine  LEARNING")
        self.click_room(242)
        self.click_button("← W")
        self.type("decision making")
        self.press("e", "n", "w")
        for guess in ("cats", "dogs", "mice"):
            self.type(guess)
        self.press("e", "e")
        self.type("spoken dialog")
        self.press("w", "s", "s", "e")
        self.assert_shows(
            "quest is complete", "40 of 50 gold nuggets", "4 / 4", "interactive systems"
        )
        self.assertIn("Martha", self.text_of(self.window.board))
        self.click_button("Play again")
        self.assert_shows("YOUR NAME")

    def test_moves_can_be_typed_as_words(self):
        self.window.quest_panel.entry.focus_force()
        self.type("go west")
        self.type("north")
        self.press("Escape", "n")
        self.assert_shows("Room 243")

    def test_the_map_is_revealed_and_no_answer_is_shown(self):
        self.assert_hides("Foyer", "Hallway", *ANSWERS)
        self.press("w", "n", "e")
        self.assert_shows("Foyer")
        self.assert_hides("Novick", *ANSWERS)

    def test_a_wall_an_unknown_move_and_quitting(self):
        self.press("n", "j")
        self.assert_shows("wall to the north", '"j" is not a move')
        self.press("q")
        self.assert_shows("Summary")

    def test_a_key_held_into_an_office_types_nothing(self):
        self.press("w", "n")
        self.press("e", "e", "e", release=False)
        self.assert_shows("YOUR ANSWER")
        self.assertEqual(self.window.quest_panel.entry.get(), "")

    def test_an_empty_answer_leaves_the_quiz_and_enter_takes_it_up(self):
        self.press("w", "n", "e", "Return")
        self.assert_shows("leave the quiz with 3 tries")
        self.press("Return")
        self.assert_shows("YOUR ANSWER")

    def test_a_demo_and_a_change_of_mode_put_the_class_variable_back(self):
        self.press("w", "n")
        standing = Room.current_room
        self.choose("Demos", "The class variable")
        self.press("space", "space")
        self.assert_hides(*ANSWERS)
        self.press("Escape")
        self.assertIs(Room.current_room, standing)
        self.answers = ["Cancel", "Cancel", "Abandon"]
        self.press("Mod-w", "Mod-1", "Mod-1")
        self.assertIs(Room.current_room, self.window.session.explorer.rooms[241])


class EditMapTest(RoomsTest):
    def setUp(self):
        super().setUp()
        self.click_button("Edit map")

    def test_making_saving_and_reopening_a_department(self):
        self.choose("File", "New building")
        board, editor = self.window.board, self.window.map_editor
        self.click_square(board.square_of(0).step(Direction.EAST))
        self.fill(editor.form, "number", "12")
        self.fill(editor.form, "research_area", "роботы")
        self.press("Shift-Down", "Return", "Shift-Left", "x", "Return", "Shift-Up")
        self.click_button("Make it the entrance")
        self.fill(editor.building, "name", "Annex", then=None)
        self.pick_files(self.folder / "annex.json")
        self.press("Mod-s")
        saved = read_building(self.folder / "annex.json")
        self.assertEqual(saved.plan, self.layout.plan)
        self.assertEqual((*saved.plan[:2], saved.rooms[0].doors), ("Annex", 14, (-1, 14, 12, -1)))
        self.assertEqual(saved.rooms[12].research_area, "роботы")
        self.assertEqual(self.window.title(), "annex.json – Room Explorer")
        self.assertEqual(saved.rooms[14].name, "x")

    def test_tabbing_from_a_new_number_replaces_the_name(self):
        self.fill(self.window.map_editor.form, "number", "110", then="Tab")
        self.press("x", "Return")
        self.assertEqual(self.layout.rooms[110].name, "x")
        self.click_room(245)
        self.fill(self.window.map_editor.form, "number", "7")
        self.press("Mod-z")
        self.assertEqual(self.window.session.explorer.selected.number, 245)

    def test_a_refused_text_is_never_dropped_in_silence(self):
        form = self.window.map_editor.form
        self.fill(form, "name", "Porch")
        self.fill(form, "nuggets", "x", then="Mod-z")
        self.assertEqual(
            (form.fields["nuggets"].entry.get(), self.layout.rooms[0].name), ("0", "Porch")
        )
        self.answers = ["Cancel"]
        self.fill(form, "nuggets", "x", then="Mod-w")
        self.click_room(245)
        self.assert_shows("Not changed: Room 0: nuggets must be a whole number")

    def test_refusals_and_undo(self):
        self.click_room(242)
        self.click_button("Delete room")
        self.assert_shows("only way to room")
        self.fill(self.window.map_editor.form, "number", "241")
        self.assert_shows("same number")
        self.click_room(231)
        self.press("Delete")
        self.assertNotIn(231, self.layout.rooms)
        self.click_button("Undo")
        self.assertEqual(self.layout.plan, read_building().plan)
        self.assertNotIn("*", self.window.title())

    def test_unsaved_work_is_protected_even_while_it_is_being_typed(self):
        self.fill(self.window.map_editor.form, "name", "Porch", then=None)
        self.pick_files(BUNDLED_BUILDING, BUNDLED_BUILDING, self.folder / "b.json")
        self.answers = ["Cancel"] * 4
        self.window.close()
        self.press("Mod-n", "Mod-o", "Mod-s")
        self.assert_shows("Save somewhere else")
        with mock.patch.object(os, "fsync", side_effect=OSError(28, "No space left on device")):
            self.press("Mod-s")
        self.assert_shows("no space left", "Porch", "CS Building*")

    def test_an_unsaved_building_is_offered_after_a_crash_and_still_belongs_to_its_file(self):
        path = self.write("b.json", BUNDLED_BUILDING.read_bytes())
        self.pick_files(path)
        self.press("Mod-o")
        self.fill(self.window.map_editor.form, "description", "A clue")
        self.wait_until_idle()
        self.window.destroy()
        self.use(RoomsWindow(self.desktop))
        self.wait_until_idle()
        self.press("F8")
        self.assertEqual(self.window.title(), "b.json* – Room Explorer")
        self.press("Mod-s", "Mod-w")
        self.assertEqual(read_building(path).rooms[0].description, "A clue")
        self.use(RoomsWindow(self.desktop))
        self.wait_until_idle()
        self.assert_hides("Restore")

    def test_closing_asks_when_the_open_file_has_been_deleted(self):
        path = self.write("b.json", BUNDLED_BUILDING.read_bytes())
        self.pick_files(path)
        self.press("Mod-o")
        path.unlink()
        self.answers = ["Save"]
        self.press("Mod-w")
        self.assertEqual(path.read_text("utf-8"), BUNDLED_BUILDING.read_text("utf-8"))

    def test_a_bad_file_changes_nothing(self):
        self.pick_files(self.write("bad.json", '{\n"version": 1,\n}'))
        self.press("Mod-o")
        self.assert_shows("bad.json, line", "11 rooms")

    def test_a_corridor_of_2500_rooms_scrolls_to_the_selection(self):
        rooms = [{"number": n, "name": "R", "west": n - 1} for n in range(2500)]
        text = json.dumps({"version": 1, "name": "Long", "entrance": 2499, "rooms": rooms})
        self.pick_files(self.write("long.json", text))
        self.press("Mod-o", "Left")
        self.assertIn("2498", self.text_of(self.window.board))
        self.assertLess(len(self.window.board.canvas.find_all()), 60)
