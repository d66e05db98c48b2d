from types import SimpleNamespace
from unittest import mock

from tests.gui import GuiTest, need_windows

need_windows()

from tkinter import ttk

from coursework.core.errors import InputError
from coursework.ui.shell import dialogs, keys
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.pages import ErrorReport
from coursework.ui.shell.window import Window
from coursework.ui.timers import Timer
from coursework.ui.widgets.scrolling import ScrollPane


class Plain(Window):
    NAME = "Plain"


class WindowTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.use(Plain(self.desktop))
        self.run_action = mock.Mock()

    def add(self, *keys, **options):
        action = UserAction("Do it", self.run_action, *keys, **options)
        self.window.add_menus([action])
        self.window.controls.button(self.window.body, action).pack()
        self.window.show()
        self.desktop.update()

    def test_one_action_serves_its_key_button_and_menu_and_disables_them_together(self):
        self.add("Mod+k", when=lambda: self.run_action.call_count < 4)
        for _ in range(2):
            self.press("Mod-k", "Mod-Lock-K")
            self.click_button("Do it")
            self.choose("File", "Do it")
        self.assertEqual(self.run_action.call_count, 4)
        self.assertFalse(self.is_offered("File", "Do it"))
        self.assertTrue(self.button("Do it").instate(["disabled"]))

    def test_a_question_comes_forward_when_another_window_is_chosen(self):
        other = Plain(self.desktop)
        stacks = []

        def answer_to(dialog):
            other.lift()
            other.tk.call(other.protocol("WM_TAKE_FOCUS"))  # as a window manager would
            self.desktop.update()
            stacks.append((self.desktop.tk.eval("wm stackorder .").split()[-1], str(dialog)))
            return "Cancel"

        self.answer_to = answer_to
        self.assertFalse(dialogs.confirm(self.window, "Sure?", "", "Yes"))
        self.assertEqual(*stacks[0])

    def test_a_plain_key_is_ignored_in_a_shortcut_or_a_text_field(self):
        self.add("x")
        self.press("Control-x", "Mod-x")
        entry = ttk.Entry(self.window.body)
        entry.pack()
        self.desktop.update()
        entry.focus_force()
        self.press("x")
        self.run_action.assert_not_called()
        self.assertEqual(entry.get(), "x")

    def test_a_repeat_is_known_by_its_release_at_the_same_instant(self):
        self.add("x")
        self.window.event_generate("<KeyPress-x>", time=100)
        self.window.controls.ignore_held_keys()
        for released, pressed in ((600, 600), (640, 640), (700, 900)):
            self.window.event_generate("<KeyRelease-x>", time=released)
            self.window.event_generate("<KeyPress-x>", time=pressed)
        self.assertEqual(self.run_action.call_count, 2)

    def test_bad_input_is_shown_in_the_window(self):
        self.run_action.side_effect = InputError("No good.", "a.txt", 3)
        self.add("x")
        self.press("x")
        self.assert_shows("a.txt, line 3: No good.")

    def test_an_unexpected_error_is_reported_once_with_details_to_copy(self):
        del self.desktop.report_callback_exception
        self.run_action.side_effect = ZeroDivisionError("[exit]")
        self.add("x")
        self.press("x", "x")
        self.assertEqual((self.run_action.call_count, len(self.desktop.windows)), (2, 2))
        self.use(ErrorReport.open(self.desktop))
        with mock.patch.multiple(
            self.window, clipboard_clear=mock.DEFAULT, clipboard_append=mock.DEFAULT
        ) as clipboard:
            self.click_button("Copy")
        self.assertIn("ZeroDivisionError: [exit]", clipboard["clipboard_append"].call_args.args[0])

    def test_a_window_cannot_be_closed_from_under_its_question(self):
        def answer(_dialog):
            self.window.close()
            self.desktop.quit_program()
            return "Yes"

        self.answer_to = answer
        self.assertTrue(dialogs.confirm(self.window, "Sure?", "", "Yes"))
        self.assertTrue(self.window.winfo_exists())

    def test_a_timer_has_one_call_pending_and_dies_with_its_owner(self):
        timer = Timer(self.window)
        timer.start(1, self.fail)
        timer.start(1, self.run_action)
        self.wait_until_idle()
        timer.start(1, self.run_action)
        self.window.destroy()
        timer.start(1, self.run_action)
        self.wait_until_idle()
        self.run_action.assert_called_once()

    def test_a_pane_scrolls_to_the_focus_and_only_when_it_must(self):
        pane = ScrollPane(self.window.body)
        pane.pack(fill="both", expand=True)
        entries = [ttk.Entry(pane.content) for _ in range(60)]
        for entry in entries:
            entry.pack()
        self.desktop.update()
        self.assertTrue(pane.bar.winfo_viewable())
        self.assertEqual(
            pane.content.winfo_width(), pane.winfo_width()
        )  # or wrapping could flicker
        entries[-1].focus_force()
        self.desktop.update()
        self.assertLess(entries[-1].winfo_rooty(), pane.winfo_rooty() + pane.winfo_height())
        for entry in entries[1:]:
            entry.destroy()
        self.desktop.update()
        self.assertFalse(pane.bar.winfo_viewable())


class PlatformTest(GuiTest):
    def test_the_keypad_on_each_platform(self):
        self.assertEqual(keys.keysyms("Keypad 5", "x11"), ["5", "KP_5", "KP_Begin"])
        self.assertEqual(keys.keysyms("Keypad 5", "win32"), ["5", "KP_5", "Clear"])
        self.assertEqual(keys.keysyms("Keypad 5", "aqua"), ["5", "KP_5"])
        self.assertIn("Prior", keys.keysyms("Keypad 9", "win32"))

    def test_command_is_used_only_on_macos(self):
        self.assertEqual(keys.sequences("Mod+s", "aqua"), ["<Command-Key-s>", "<Command-Key-S>"])
        self.assertEqual(keys.sequences("Mod+F1", "win32"), ["<Control-Key-F1>"])
        self.assertEqual(keys.label("Mod+Shift+z", "aqua"), "Command+Shift+Z")

    def test_numlock_is_never_taken_for_alt_or_command(self):
        cases = {
            ("x11", 0x10): True, ("x11", 0x8): False, ("win32", 0x8): True,
            ("win32", 0x20000): False, ("aqua", 0x8): False, ("aqua", 0x2): True,
        }  # fmt: skip
        for (platform, state), expected in cases.items():
            event = SimpleNamespace(state=state, widget=None)
            self.assertEqual(keys.is_meant_for_window("5", event, platform), expected)

    def test_windows_and_macos_menus_are_left_to_the_system(self):
        for platform, shortcuts in (("win32", ["Ctrl+K", "X"]), ("aqua", ["Command+K", ""])):
            with mock.patch("coursework.ui.shell.actions.platform_of", return_value=platform):
                self.use(Plain(self.desktop))
            self.window.add_menus([UserAction("A", print, "Mod+k"), UserAction("B", print, "x")])
            menu, _ = self.find_item("File", "A")
            self.assertEqual([menu.entrycget(index, "accelerator") for index in (0, 1)], shortcuts)
            self.assertEqual(menu.entrycget(0, "image"), "")
