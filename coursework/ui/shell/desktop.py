"""The hidden Tk root. It owns every window, and what they share: the settings and the look."""

from __future__ import annotations

import os
import sys
import tkinter as tk

from coursework.ui.look.palettes import PALETTES, Palette
from coursework.ui.look.styles import Fonts, apply_palette
from coursework.ui.look.theme import BODY, SMALL, TITLE, Themed, enlargement, line_height
from coursework.ui.preferences import Settings
from coursework.ui.shell.keyboard import Keyboard
from coursework.ui.shell.x11_typing import set_up_x11_fields

ICON = os.path.join(os.path.dirname(os.path.dirname(__file__)), "look", "icon.png")

# What any window would wait for: fonts, the colour table for images, and the code for menus. Tk
# unloads what is not in use, so widgets that are never shown hold on to it.
WARM_UP = f"""
    canvas .stock
    foreach font {{{BODY} {SMALL} {TITLE}}} {{.stock create text 0 0 -font $font}}
    .stock create image 0 0 -image [image create photo]
    menu .stock.menu
    auto_load tk::MenuDup
"""


class DesktopWindow(tk.Toplevel):
    """All that the Desktop needs to know of a window."""

    def may_close(self) -> bool:
        """Ask about unsaved work, and say whether the window can go."""
        return True

    def leave(self) -> None:
        """Go, now that the user has agreed to it."""
        self.destroy()

    def owner_changed(self) -> None:
        """Keep up with the window that opened this one."""


class Desktop(tk.Tk):
    def __init__(self) -> None:
        super().__init__(className="Coursework")
        self.withdraw()
        self.windows: list[DesktopWindow] = []
        self.is_choosing_file = False  # the dialogs of Windows and macOS take no grab
        self.settings = Settings()
        self.keyboard = Keyboard(self)
        self._fonts = Fonts(self)
        self._apply_look()
        if self.keyboard.platform == "x11":
            set_up_x11_fields(self)
            self.option_add("*Menu.cursor", "")  # naming one would load a theme of pointers
        if sys.platform != "win32" and sys.getfilesystemencoding() == "utf-8":
            self.tk.call("encoding", "system", "utf-8")  # with LC_ALL=C, Tcl would choose Latin-1
        self._set_icon()
        self.createcommand("::tk::mac::Quit", self.quit_program)  # or macOS skips our questions

    def _set_icon(self) -> None:
        icon = tk.PhotoImage(master=self, file=ICON, format="png")
        self.iconphoto(True, icon)  # Tk takes a copy, for every window to come

    def warm_up(self) -> None:
        """This is one long call to Tcl, during which Python's other threads are free to run."""
        self.eval(WARM_UP)
        if self.keyboard.platform == "x11":  # make the margins grow with the desktop's fonts
            points = int(self.tk.call("font", "configure", BODY, "-size"))
            scaling = float(self.tk.call("tk", "scaling"))
            if points > 0 and (factor := enlargement(line_height(self), points * scaling)) > 1:
                self.tk.call("tk", "scaling", scaling * factor)

    @property
    def theme(self) -> Palette:
        return PALETTES[self.settings.theme]

    @property
    def is_asking(self) -> bool:
        """Is a modal dialog open? Its window must stay until it has been answered."""
        return self.is_choosing_file or bool(self._dialogs())

    def raise_dialog(self) -> None:
        """A modal dialog freezes every window, so none of them may hide it."""
        for dialog in self._dialogs():
            self.tk.call("raise", dialog)
            self.tk.call("focus", "-force", self.tk.call("focus", "-lastfor", dialog))

    def _dialogs(self) -> list[str]:
        holders = self.tk.splitlist(self.tk.call("grab", "current"))
        return [each for each in holders if self.tk.call("winfo", "class", each) != "Menu"]

    def change_settings(self, settings: Settings) -> None:
        old, self.settings = self.settings, settings
        if (settings.theme, settings.text_size) != (old.theme, old.text_size):
            self._apply_look()

    def _apply_look(self) -> None:
        self._fonts.scale(self.settings.text_size)
        apply_palette(self, self.theme)
        restyle_inside(self)

    def forget_window(self, window: DesktopWindow) -> None:
        """The program ends when its last window closes."""
        self.windows.remove(window)
        self.keyboard.listeners.pop(window, None)
        if not self.windows:
            self.quit()

    def quit_program(self) -> None:
        """Close every window, unless one of them has work that the user decides to keep."""
        if not self.is_asking and all(window.may_close() for window in list(self.windows)):
            while self.windows:
                self.windows[-1].leave()


def restyle_inside(widget: tk.Misc) -> None:
    for child in list(widget.children.values()):
        restyle_inside(child)
        if isinstance(child, Themed):
            child.restyle()
