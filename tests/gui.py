"""What tests with a window share: a display, real events, and failure on any Tk error."""

import functools
import os
import shutil
import subprocess
import sys
import time
import traceback
import unittest
from unittest import mock

from tests.support import FolderTest

try:
    import tkinter as tk
except ImportError:
    tk = None


def can_open_a_window():
    try:
        tk.Tk().destroy()
    except tk.TclError:
        return False
    return True


@functools.cache
def start_xvfb():
    """Start a virtual screen, which ends by itself when this process does."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "2560x1440x24",
        "-dpi",
        "96",
        "-nolisten",
        "tcp",
        "-terminate",
    ]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    with server.stdout:
        os.environ["DISPLAY"] = f":{server.stdout.readline().decode().strip()}"
    return server


@functools.cache
def why_no_windows():
    """What stops the GUI tests from running, or ""."""
    if tk is None:
        reason = "this Python has no tkinter"
    elif can_open_a_window() or (shutil.which("Xvfb") and start_xvfb() and can_open_a_window()):
        return ""
    else:
        reason = "there is no display, and no Xvfb to make one"
    print(f"The GUI tests cannot run: {reason}.", file=sys.stderr)
    return reason


def need_windows():
    """Call this before importing anything that needs tkinter."""
    if reason := why_no_windows():
        raise (RuntimeError if os.environ.get("CI") == "true" else unittest.SkipTest)(reason)


def descendants(widget):
    for child in widget.children.values():
        yield child
        yield from descendants(child)


def menu_items(menu):
    """The label and index of each item, as they are when the menu opens."""
    menu.tk.eval(menu["postcommand"])
    indexes = range(menu.index("end") + 1)
    return {menu.entrycget(i, "label"): i for i in indexes if menu.type(i) != "separator"}


class GuiTest(FolderTest):
    """Each test has its own desktop. `self.window` is the one that the helpers drive."""

    def setUp(self):
        need_windows()
        from coursework.ui.shell.desktop import Desktop

        super().setUp()
        self.enter(mock.patch("coursework.ui.sound.find_player", return_value=None))
        self.enter(mock.patch("coursework.ui.shell.recovery.DELAY", 4))
        self.errors = []
        self.answers = []  # what to say to the next modal questions
        self.questions = []  # the ones that were asked
        self.desktop = Desktop()
        self.desktop.report_callback_exception = lambda *error: self.errors.append(
            "".join(traceback.format_exception(*error))
        )
        self.desktop.createcommand("bgerror", self.errors.append)
        self.desktop.bind_class(
            "Dialog", "<Map>", lambda event: self.desktop.after(0, self._answer, event.widget)
        )
        self.addCleanup(self._finish)

    def _finish(self):
        self.desktop.update()
        self.desktop.destroy()
        self.assertEqual(self.errors, [], "\n".join(self.errors))
        self.assertEqual(self.answers, [], "a question was expected but not asked")

    def _answer(self, dialog):
        self.questions.append(self.text_of(dialog, shown_only=False))
        try:
            dialog.buttons[self.answer_to(dialog)].invoke()
        finally:
            if dialog.winfo_exists():  # or a failing test would wait for ever
                dialog.destroy()

    def answer_to(self, dialog):
        if self.answers and self.answers[0] in dialog.buttons:
            return self.answers.pop(0)
        self.errors.append(f"unexpected question: {self.questions[-1]}")
        return "Cancel"

    def use(self, window):
        self.window = window
        self.wait_for(window.winfo_viewable)
        window.focus_lastfor().focus_force()
        self.desktop.update()
        return window

    def wait_for(self, condition, seconds=10):
        deadline = time.monotonic() + seconds
        self.desktop.update()
        while not condition():
            self.assertLess(time.monotonic(), deadline, "timed out")
            time.sleep(0.001)
            self.desktop.update()

    def wait_until_idle(self):
        """Until every animation and timer has ended."""
        self.wait_for(lambda: not self.desktop.tk.call("after", "info"))

    def resize(self, width, height):
        self.window.geometry(f"{width}x{height}")
        self.wait_for(lambda: self.window.winfo_width() == max(width, self.window.minsize()[0]))
        self.desktop.update()

    # The keyboard

    def press(self, *keys, release=True):
        """Press keys, written as in Tk but with "Mod" for Ctrl or Command: "Mod-Shift-z".

        Keys that are not released stay down, and count as repeating if they are pressed again.
        """
        shortcut = "Command" if sys.platform == "darwin" else "Control"
        for key in keys:
            *modifiers, keysym = key.replace("Mod-", f"{shortcut}-").split("-")
            for kind in ("KeyPress", "KeyRelease") if release else ("KeyPress",):
                if self.window.winfo_exists():
                    target = self.window.focus_lastfor()
                    target.focus_force()
                    target.event_generate(
                        f"<{'-'.join([*modifiers, kind, keysym])}>", time=int(not release)
                    )
            self.desktop.update()

    def type(self, text, then="Return"):
        """Replace what the focused field holds."""
        entry = self.window.focus_lastfor()
        entry.delete(0, "end")
        entry.insert(0, text)
        if then:
            self.press(then)

    # The mouse

    def click(self, widget, x=3, y=3):
        for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>", "<Leave>"):
            if widget.winfo_exists():
                widget.event_generate(event, x=x, y=y)
        self.desktop.update()

    def pixel_of(self, board, square):
        x, y = board.view.centre_of(square)
        return int(x) - board.view.across.offset, int(y) - board.view.down.offset

    def click_square(self, square, board=None):
        board = board or self.window.board
        self.click(board.canvas, *self.pixel_of(board, square))

    def drag(self, board, *squares):
        events = ["<Button-1>", *["<B1-Motion>"] * (len(squares) - 1), "<ButtonRelease-1>"]
        for event, square in zip(events, [*squares, squares[-1]], strict=True):
            x, y = self.pixel_of(board, square)
            board.canvas.event_generate(event, x=x, y=y)
        self.desktop.update()

    def button(self, text):
        return next(
            widget
            for widget in descendants(self.window)
            if widget.winfo_class() == "TButton"
            and widget["text"] == text
            and widget.winfo_viewable()
        )

    def click_button(self, text):
        self.click(self.button(text))

    def find_item(self, *labels):
        menu = self.window.menu_bar
        for label in labels[:-1]:
            menu = menu.nametowidget(menu.entrycget(menu_items(menu)[label], "menu"))
        return menu, menu_items(menu)[labels[-1]]

    def choose(self, *labels):
        menu, index = self.find_item(*labels)
        menu.invoke(index)
        self.desktop.update()

    def is_offered(self, *labels):
        menu, index = self.find_item(*labels)
        return menu.entrycget(index, "state") != "disabled"

    def pick_files(self, *paths):
        """What the next file dialogs will return. Tk gives () or "" for Cancel."""
        dialog = mock.Mock(side_effect=[str(path) if path else () for path in paths])
        names = ("askopenfilename", "asksaveasfilename", "askdirectory")
        self.enter(mock.patch.multiple("tkinter.filedialog", **dict.fromkeys(names, dialog)))
        return dialog

    # What can be seen

    def text_of(self, window=None, shown_only=True):
        found = []
        for widget in descendants(window or self.window):
            if shown_only and not widget.winfo_viewable():
                continue
            kind = widget.winfo_class()
            if kind in ("TLabel", "TButton", "TMenubutton"):
                found.append(str(widget["text"]))
            elif kind == "TEntry":
                found.append(widget.get())
            elif kind == "Text":
                found.append(widget.get("1.0", "end"))
            elif kind == "Canvas":
                items = [item for item in widget.find_all() if widget.type(item) == "text"]
                found += [widget.itemcget(item, "text") for item in items]
        return "\n".join(found)

    def assert_shows(self, *texts):
        for text in texts:
            self.assertIn(text, self.text_of())

    def assert_hides(self, *texts):
        for text in texts:
            self.assertNotIn(text, self.text_of())

    def assert_board_is_fresh(self, board):
        """Everything on the canvas is what the board would draw now."""
        from coursework.core.geometry import Coordinate

        board.settle()
        board.update_idletasks()
        squares = [
            Coordinate(r, c) for r in board.view.down.visible for c in board.view.across.visible
        ]
        expected = {square: look for square in squares if (look := board.look_at(square))}
        drawn = board._squares.drawn
        self.assertEqual({square: look for square, (look, _) in drawn.items()}, expected)
        items = sorted(item for _, items in drawn.values() for item in items)
        self.assertEqual(sorted(board.canvas.find_withtag("still")), items)
        for piece in board.pieces:
            x, y = board.canvas.coords(piece.item)
            self.assertEqual((y // board.view.size, x // board.view.size), piece.square)

    def assert_nothing_is_clipped(self):
        """Each label and button has the room that its text needs, inside its parent."""
        for widget in descendants(self.window):
            kind = widget.winfo_class()
            if kind in ("TLabel", "TButton", "TMenubutton", "TEntry") and widget.winfo_viewable():
                name = f"{widget} {widget['text']!r}"
                parent = widget.master
                self.assertGreaterEqual(widget.winfo_height(), widget.winfo_reqheight(), name)
                self.assertGreaterEqual(widget.winfo_width(), widget.winfo_reqwidth(), name)
                self.assertLessEqual(
                    widget.winfo_x() + widget.winfo_width(), parent.winfo_width(), name
                )
                self.assertLessEqual(
                    widget.winfo_y() + widget.winfo_height(), parent.winfo_height(), name
                )
