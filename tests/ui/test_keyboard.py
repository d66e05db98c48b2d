import sys
import unittest
from types import SimpleNamespace
from unittest import mock

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.ui.shell import keys
from coursework.ui.shell.actions import UserAction
from coursework.ui.widgets.basic import set_text
from tests.ui.test_window import Plain

CONTROL, SHIFT = 0x4, 0x1
CYRILLIC = 0x6D9


class KeyboardTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.use(Plain(self.desktop))
        self.keyboard, self.done = self.desktop.keyboard, []

    def bind(self, *names, **options):
        for name in names:
            action = UserAction(name, lambda name=name: self.done.append(name), name, **options)
            self.window.controls.bind(action)

    def event(self, keysym, keycode=0, state=0, time=0, number=None):
        """An event from a layout or a platform that this machine does not have."""
        number = number or (ord(keysym) if len(keysym) == 1 else 0xFF00)
        widget = self.window.focus_lastfor()
        return SimpleNamespace(
            keysym=keysym, keysym_num=number, keycode=keycode, state=state, time=time,
            widget=widget, char="",
        )  # fmt: skip

    def field(self, text):
        field = self.window.controls.entry(self.window.body, UserAction("", print), print)
        field.pack()
        set_text(field, text)
        self.desktop.update()
        field.focus_force()
        return field

    def test_the_keypad_on_each_platform(self):
        for keysym, platform in (("KP_5", "aqua"), ("KP_Begin", "x11"), ("Clear", "win32")):
            self.assertIn("Keypad 5", keys.names_of(keysym, platform))
        self.assertIn("Keypad 9", keys.names_of("Prior", "win32"))
        self.assertEqual(keys.names_of("Prior", "x11"), ["Prior"])
        self.assertEqual(keys.names_of("Clear", "aqua"), ["Clear"])
        for keysym in ("/", "slash", "KP_Divide"):  # Tk 9, Tk 8.6, and the keypad
            self.assertEqual(keys.names_of(keysym, "x11"), ["slash"])

    def test_numlock_is_never_taken_for_alt_or_command(self):
        cases = {
            ("x11", 0x10): ["F5"], ("x11", 0x8): [], ("win32", 0x8): ["F5"],
            ("win32", 0x20000): [], ("aqua", 0x8): ["Mod+F5"], ("aqua", 0x2): ["F5"],
            ("aqua", CONTROL): ["Control+F5"], ("win32", CONTROL): ["Mod+F5"],
        }  # fmt: skip
        for (platform, state), expected in cases.items():
            with mock.patch.object(self.keyboard, "platform", platform):
                meanings = self.keyboard.meanings(self.event("F5", 96 << 24, state))
            self.assertEqual([name for names in meanings for name in names], expected)
        self.assertEqual(keys.label("Mod+Shift+z", "aqua"), "Command+Shift+Z")

    def test_shift_chooses_between_shortcuts_and_is_otherwise_ignored(self):
        self.bind("Mod+z", "Mod+Shift+z", "x")
        self.press("Mod-z", "Mod-Shift-Z", "Shift-X", "Mod-x")
        self.assertEqual(self.done, ["Mod+z", "Mod+Shift+z", "x"])

    def test_a_position_works_on_this_keyboard(self):
        self.bind("Position z")
        self.window.controls.learn_layout()
        self.press(self.window.controls.key_label("Position z").lower())
        self.assertEqual(self.done, ["Position z"])

    @unittest.skipUnless(sys.platform == "linux", "it uses X11's keycodes")
    def test_azerty_and_russian(self):
        self.bind("Position z", "Position w", "w", "Mod+z", "Mod+s", "Mod+1", "t")
        for event in (
            self.event("w", 52),  # AZERTY's bottom left
            self.event("z", 25, CONTROL),
            self.event("ampersand", 10, CONTROL, number=ord("&")),
            self.event("Cyrillic_yeru", 39, CONTROL, number=CYRILLIC),
            self.event("Cyrillic_ie", 28, number=CYRILLIC),
            self.event("Cyrillic_ya", 52, number=CYRILLIC),
        ):
            self.keyboard._on_press(event)
            self.keyboard._on_release(event)
        self.assertEqual(self.done, ["Position z", "Mod+z", "Mod+1", "Mod+s", "t", "Position z"])
        self.assertEqual(self.keyboard.label("Position z"), "W")

        field = self.field("text")
        self.keyboard._on_press(self.event("Cyrillic_ef", 38, CONTROL, number=CYRILLIC))
        self.assertTrue(field.selection_present())

    @unittest.skipUnless(sys.platform == "linux", "it uses X11's keycodes")
    def test_a_change_of_layout_is_shown_and_a_letter_that_the_pad_takes_is_not_offered(self):
        self.bind("Position e")
        teleport = UserAction("Teleport", print, "asterisk", "f")
        self.assertEqual(self.window.controls.key_labels(teleport), ["*", "F"])
        with mock.patch.object(self.window, "_learn_layout") as learn:
            self.keyboard._on_release(self.event("f", 26, time=5))  # Colemak
            self.desktop.update()
        learn.assert_called_once()
        self.assertEqual(self.window.controls.key_labels(teleport), ["*"])

    def test_a_key_whose_release_was_missed_works_again(self):
        self.bind("n", once=True)
        for key, time in (("n", 10), ("n", 500), ("Escape", 600), ("n", 700), ("n", 5000)):
            self.window.event_generate(f"<KeyPress-{key}>", time=time)
        self.assertEqual(len(self.done), 3)

    def test_on_macos_a_shifted_key_does_not_stick(self):
        eight = 28 << 24
        with mock.patch.object(self.keyboard, "platform", "aqua"):
            self.keyboard.note_press(self.event("*", eight | ord("*"), SHIFT, 10))
            self.keyboard._on_release(self.event("8", eight | ord("8"), 0, 90))
            again = [self.event("*", eight | ord("*"), SHIFT, time) for time in (90, 200)]
            self.assertEqual(list(map(self.keyboard.is_repeat, again)), [True, False])

    def test_editing_keys_belong_to_a_field(self):
        self.bind("Mod+z", "Mod+y", "Mod+BackSpace", "Mod+Left", "BackSpace", "Mod+s", "F5")
        field = self.field("one two")
        self.press("End", "Control-BackSpace")
        self.assertEqual(field.get(), "one ")
        self.press("x", "y", "space", "w", "Control-BackSpace", "Mod-z")
        self.assertEqual(field.get(), "one xy w")
        self.press("Mod-z")
        self.assertEqual(field.get(), "one two")
        field.event_generate("<<Redo>>")
        self.assertEqual(field.get(), "one xy w")
        self.press("Mod-y", "Mod-Left", "BackSpace", "Mod-s", "F5")
        self.assertEqual(self.done, ["Mod+s", "F5"])

    def test_an_unused_letter_can_be_heard(self):
        self.bind("a")
        self.window.controls.on_other_key = self.done.append
        self.press("a", "j", "Mod-k", "F7")
        self.field("")
        self.press("m")
        self.assertEqual(self.done, ["a", "j"])
