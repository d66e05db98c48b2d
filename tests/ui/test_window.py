from unittest import mock

from tests.gui import GuiTest, need_windows

need_windows()

from tkinter import ttk

from coursework.core.errors import InputError
from coursework.ui.shell import dialogs
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.pages import ErrorReport, HelpPage
from coursework.ui.shell.window import Window
from coursework.ui.start import report_error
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
        self.desktop.report_callback_exception = lambda *e: report_error(self.desktop, e[1])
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

    def test_menus_do_nothing_behind_a_question(self):
        self.add("x")

        def answer(_dialog):
            self.assertFalse(self.is_offered("File", "Do it"))
            self.button("Do it").invoke()
            return "Cancel"

        self.answer_to = answer
        dialogs.confirm(self.window, "Sure?", "", "Yes")
        self.run_action.assert_not_called()
        self.assertTrue(self.is_offered("File", "Do it"))

    def test_a_window_opens_large_enough_for_its_panel(self):
        window = Plain(self.desktop)
        pane = ScrollPane(window.body)
        pane.pack(fill="both", expand=True)
        ttk.Frame(pane.content, height=self.window.winfo_height() + 20).pack()
        self.use(window)
        self.wait_for(lambda: pane.winfo_height() >= pane.content.winfo_reqheight())
        self.wait_for(lambda: not pane.bar.winfo_viewable())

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
    def test_windows_and_macos_menus_are_left_to_the_system(self):
        for platform, shortcuts in (("win32", ["Ctrl+K", "X"]), ("aqua", ["Command+K", ""])):
            with mock.patch.object(self.desktop.keyboard, "platform", platform):
                self.use(Plain(self.desktop))
                actions = [UserAction("A", print, "Mod+k"), UserAction("B", print, "x")]
                self.window.add_menus(actions)
                menu, _ = self.find_item("File", "A")
            self.assertEqual([menu.entrycget(index, "accelerator") for index in (0, 1)], shortcuts)
            self.assertEqual(menu.entrycget(0, "image"), "")

    def test_on_macos_every_window_has_our_menus_and_f11_is_left_to_the_system(self):
        with mock.patch.object(self.desktop.keyboard, "platform", "aqua"):
            self.use(Plain(self.desktop)).add_menus([])
            self.assertTrue(HelpPage.open(self.window)["menu"])
            keys = [key for action in self.window.controls.keyed for key in action.keys]
            self.assertEqual(("F11" in keys, "Mod+Control+f" in keys), (False, True))
            menus = []
            self.answer_to = lambda dialog: menus.append(dialog["menu"]) or "Cancel"
            dialogs.confirm(self.window, "Sure?", "", "Yes")
            self.assertTrue(menus[0])
