"""Windows that hold a page of text: Help, and the report of an unexpected error."""

from __future__ import annotations

import sys
import traceback

from coursework import __version__
from coursework.ui.look.theme import GAP, line_height
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.base_window import BaseWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.widgets.flow import FlowRow
from coursework.ui.widgets.textview import TextView


class Page(BaseWindow):
    """A window that is only for reading. It belongs to the window that opened it."""

    def __init__(self, owner: Desktop | BaseWindow) -> None:
        super().__init__(owner)
        self.buttons = FlowRow(self.body)
        self.buttons.pack(side="bottom", fill="x", pady=(GAP, 0))
        self.buttons.add_spring()
        copy = UserAction("Copy", self.copy)
        close = UserAction("Close", self.close, "Escape")
        self.buttons.add(self.controls.button(self.buttons, copy))
        self.buttons.add(self.controls.button(self.buttons, close, style="Primary.TButton"))
        self.view = TextView(self.body)
        self.view.pack(fill="both", expand=True)
        self.view.text.focus_set()
        self.status.hint.show("Esc closes")
        self.status.summary.show(f"Coursework {__version__}")
        self.controls.bind(self.close_action, self.quit_action, *filter(None, self.view_items()))
        if self.controls.platform == "aqua":  # or Tk 9 would show a menu bar of its own
            self.set_menus([copy])

    def copy(self) -> None:
        self.clipboard_clear()
        self.clipboard_append(self.view.contents)
        self.status.hint.show("Copied")


class HelpPage(Page):
    """Its owner's help text, and then a list of the keys that its actions really have.

    In the text, blank lines separate paragraphs, "# " starts a title, and examples are indented.
    """

    NAME = "Help"

    def __init__(self, owner: BaseWindow) -> None:
        super().__init__(owner)
        for paragraph in owner.help_text().strip().split("\n\n"):
            if paragraph.startswith("# "):
                self.view.write(paragraph.removeprefix("# ") + "\n", "title")
            elif paragraph.startswith("    "):
                self.view.write(paragraph + "\n", "mono")
            else:
                self.view.write(" ".join(paragraph.split()) + "\n", "prose")

        self.view.write("Keys\n", "title")
        keys = {action.label: owner.controls.key_labels(action) for action in owner.controls.keyed}
        for label, names in keys.items():
            self.view.write(f"{label.removesuffix('…')}\t{'  or  '.join(names)}\n", "keys")
        self.restyle()

    def restyle(self) -> None:
        super().restyle()
        self.view.text.tag_configure("prose", spacing1=GAP, spacing2=3, spacing3=GAP)
        self.view.text.tag_configure("keys", tabs=[19 * line_height(self)])


class ErrorReport(Page):
    NAME = "Something went wrong"

    def __init__(self, owner: Desktop) -> None:
        super().__init__(owner)
        self.view.write("Something went wrong\n", "title")
        self.view.write("You can carry on. To report the fault, copy these details.\n\n")
        tk_version = self.tk.call("info", "patchlevel")
        versions = f"Coursework {__version__}, Python {sys.version.split()[0]}, Tk {tk_version}"
        self.view.write(f"{versions}, {sys.platform}\n", "mono")

    def add(self, error: BaseException) -> None:
        details = "".join(traceback.format_exception(error))
        if details not in self.view.contents:  # a fault in an animation repeats many times
            self.view.write(f"\n{details}", "mono")
