"""A seeded monkey that does random things to a window, and checks it against its model.

The suite runs a quick one. For a long one, set COURSEWORK_MONKEY_STEPS and COURSEWORK_MONKEY_SEED.
"""

import os
import random
import shutil
from unittest import mock

from tests.gui import GuiTest, descendants, menu_items

STEPS = int(os.environ.get("COURSEWORK_MONKEY_STEPS", "120"))
SEED = int(os.environ.get("COURSEWORK_MONKEY_SEED", "1"))
KEYS = [
    "Up",
    "Down",
    "Left",
    "Right",
    "Prior",
    "Next",
    "Home",
    "End",
    "space",
    "Return",
    "Escape",
    "BackSpace",
    "Delete",
    "Tab",
    "F2",
    "F5",
    "Shift-Up",
    "Shift-Down",
    "Shift-Left",
    "Shift-Right",
    "plus",
    "minus",
    "slash",
    "asterisk",
    "Mod-z",
    "Mod-y",
    "Mod-s",
    "Mod-n",
    "Mod-r",
    "Mod-1",
    "Mod-2",
    "Mod-3",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "9",
    "a",
    "c",
    "e",
    "h",
    "n",
    "p",
    "q",
    "s",
    "w",
    "x",
]
TEXTS = ("", "7", "3,4", "12 x 9", "40 x 70", "-1", "[exit] $x {", "界" * 90, "machine learning")


class Monkey(GuiTest):
    """Subclasses give `open_window`, `samples` for the file dialogs, and `check`."""

    samples = ()

    def run_monkey(self):
        self.dice = random.Random(SEED)
        names = [shutil.copy(path, self.folder) for path in self.samples]
        names += ["", "new.txt", "new.json", str(self.write("junk.txt", "junk")), str(self.folder)]
        self.pick_files().side_effect = lambda **_: self.dice.choice(names)
        acts = [self.some_key] * 10 + [self.some_square] * 3 + [self.some_button] * 3
        acts += [self.some_menu_item] * 3 + [self.some_text] * 2 + [self.some_size, self.some_time]
        # Without a window manager full screen does nothing, and with one it hides other work.
        self.enter(mock.patch("coursework.ui.shell.base_window.BaseWindow._toggle_full_screen"))

        self.use(self.open_window())
        for step in range(STEPS):
            act = self.dice.choice(acts)
            act()
            if self.dice.random() < 0.01 and self.window.winfo_exists():
                self.window.close()
            self.assertFalse(self.errors, f"seed {SEED}, step {step}, {act.__name__}")
            if not self.window.winfo_exists():
                self.use(self.open_window())
            elif self.dice.random() < 0.5:  # checking ends an animation, so not every time
                self.check(self.window)

    def answer_to(self, dialog):
        return self.dice.choice(list(dialog.buttons))

    def visible(self, *classes):
        found = descendants(self.window)
        return [each for each in found if each.winfo_class() in classes and each.winfo_viewable()]

    def some_key(self):
        self.press(self.dice.choice(KEYS))

    def some_square(self):
        canvas = self.dice.choice([*self.visible("Canvas"), self.window])
        ways = ("<Button-1>", "<B1-Motion>", "<ButtonRelease-1>", "<MouseWheel>")
        for event in ways[: self.dice.choice((1, 3, 3, 4))]:
            x, y = (
                self.dice.randint(-5, n + 5) for n in (canvas.winfo_width(), canvas.winfo_height())
            )
            wheel = {"delta": self.dice.choice((-120, 120))} if "Wheel" in event else {}
            canvas.event_generate(event, x=x, y=y, **wheel)
        self.desktop.update()

    def some_button(self):
        if buttons := self.visible("TButton"):
            self.click(self.dice.choice(buttons))

    def some_menu_item(self):
        menu = self.window.menu_bar
        while menu.type(index := self.dice.choice(list(menu_items(menu).values()))) == "cascade":
            menu = menu.nametowidget(menu.entrycget(index, "menu"))
        menu.invoke(index)
        self.desktop.update()

    def some_text(self):
        if entries := self.visible("TEntry"):
            self.dice.choice(entries).focus_force()
            self.type(self.dice.choice(TEXTS), self.dice.choice(("Return", "Return", "Tab", None)))

    def some_size(self):
        width, height = self.window.minsize()
        self.window.geometry(
            f"{width + self.dice.randint(0, 500)}x{height + self.dice.randint(0, 300)}"
        )
        self.desktop.update()

    def some_time(self):
        """Let the timers that are pending fire, without waiting for them."""
        call = self.desktop.tk.call
        for timer in self.desktop.tk.splitlist(call("after", "info")):
            if timer in self.desktop.tk.splitlist(call("after", "info")):
                script = self.desktop.tk.splitlist(call("after", "info", timer))[0]
                call("after", "cancel", timer)
                self.desktop.tk.eval(str(script))
        self.desktop.update()
