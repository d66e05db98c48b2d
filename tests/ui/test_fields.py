from tests.gui import GuiTest, need_windows

need_windows()

from tkinter import ttk

from coursework.ui.look.theme import platform_of
from tests.ui.test_window import Plain


class FieldsTest(GuiTest):
    def setUp(self):
        super().setUp()
        if platform_of(self.desktop) != "x11":
            self.skipTest("only X11's fields need setting up")
        self.use(Plain(self.desktop))
        self.fields = [ttk.Entry(self.window.body) for _ in range(2)]
        for field in self.fields:
            field.pack()
        self.desktop.update()

    def input_method_is_on(self):
        self.desktop.update()
        return bool(self.desktop.tk.call("tk", "useinputmethods"))

    def test_the_input_method_is_on_only_in_a_field_and_hears_of_each(self):
        heard = []
        self.window.bind("<FocusIn>", lambda event: heard.append(event.widget))
        self.assertFalse(self.input_method_is_on())
        for field in self.fields:
            field.focus_force()
            self.assertTrue(self.input_method_is_on())
            self.assertEqual(heard.count(field), 2)
        self.window.focus_force()
        self.assertFalse(self.input_method_is_on())

    def test_ctrl_a_selects_everything(self):
        self.fields[0].focus_force()
        self.type("old", then="Control-a")
        self.press("x")
        self.assertEqual(self.fields[0].get(), "x")
