"""The launcher: a card for each app. An app's code is imported only when it is wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import Any, NamedTuple

from coursework.home.previews import (
    Preview,
    Thumbnail,
    daleks_picture,
    robot_picture,
    rooms_picture,
)
from coursework.marking.view.menu import mark_a_class
from coursework.ui.look.palettes import Palette
from coursework.ui.look.theme import GAP, PAD, line_height
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR, Item, menu_button
from coursework.ui.shell.window import Window
from coursework.ui.start import window_class
from coursework.ui.timers import Timer
from coursework.ui.widgets.basic import Card, Paragraph, add_paragraph, frame_in
from coursework.ui.widgets.flow import FlowRow
from coursework.ui.widgets.scrolling import ScrollPane

NARROWEST_CARD = 9  # lines of text
HELP = """
# Coursework

Three first-year assignments share one board. Open an app to step through it or play it, or choose
one of its Demos for a short lecture with captions. Each app's own Help has its rules, file formats
and keys.

Each app's Assignment menu hands out starter code in Python or Java, and tests a student's own. Mark
a class, in the Assignment menu here too, marks a whole download from Canvas, Blackboard or Moodle.

Eight Men on a Raft and Pictures, in the Demos menu, show that the board is not tied to any game.

For a projector, the View menu has larger text, dark and high-contrast themes, and full screen.
"""


class App(NamedTuple):
    command: str
    name: str
    topics: str
    summary: str
    window: str  # its class, as "module.Name"
    picture: Callable[[Palette], Thumbnail]


APPS = (
    App(
        "robot",
        "Robot Simulator",
        "Queues · files",
        "Run a queue of commands across a board, one step at a time.",
        "robot.view.window.RobotWindow",
        robot_picture,
    ),
    App(
        "daleks",
        "Magnet Chase",
        "Events · game state",
        "Lure the magnets into each other, level after level.",
        "daleks.view.window.DaleksWindow",
        daleks_picture,
    ),
    App(
        "rooms",
        "Room Explorer",
        "Classes · objects",
        "Inspect Room objects on a map, then play MinerQuest.",
        "rooms.view.window.RoomsWindow",
        rooms_picture,
    ),
)
BOARD_DEMOS = {
    "From a click to the listener": "grid.examples.windows.ClickWindow",
    "Eight Men on a Raft": "grid.examples.windows.RaftWindow",
    "Pictures": "grid.examples.windows.PicturesWindow",
}


class HomeWindow(Window):
    NAME = "Coursework"
    SIZE = (51, 28)
    SMALLEST = (20, 20)

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        pane = ScrollPane(self.body)
        pane.pack(fill="both", expand=True, padx=GAP)
        add_paragraph(pane.content, "Coursework", "Display")
        tagline = "Three first-year assignments, to show, step through, test and mark."
        add_paragraph(pane.content, tagline, "Quiet")
        self._shelf = frame_in(pane.content)
        self._shelf.pack(fill="both", expand=True, pady=(PAD, 0))

        openers = [
            UserAction(f"Open {app.name}", partial(self._open, app.window), str(key))
            for key, app in enumerate(APPS, 1)
        ]
        self._sections: list[ttk.Frame] = []
        self._aligner = Timer(self)
        self.cards = [self._make_card(*pair) for pair in zip(APPS, openers, strict=True)]
        self._columns = 0
        self._arrange(len(APPS))
        self._shelf.bind("<Configure>", lambda _: self._reflow())

        demos: list[Item] = [(app.name, partial(self._demos, app)) for app in APPS]
        others = [
            UserAction(name, partial(self._open, window)) for name, window in BOARD_DEMOS.items()
        ]
        marking = [mark_a_class(desktop, app.command, f"{app.name}…") for app in APPS]
        self.add_menus(
            openers,
            ("Assignment", [("Mark a class", marking)]),
            ("Demos", [*demos, SEPARATOR, *others]),
        )
        self.status.hint.show("Press 1, 2 or 3")

    def help_text(self) -> str:
        return HELP

    def restyle(self) -> None:
        super().restyle()
        self._reflow()

    def _make_card(self, app: App, opener: UserAction) -> Card:
        card = Card(self._shelf)
        section = card.section(stretch=True)
        section.configure(padding=PAD)
        preview = Preview(section, app.picture)
        preview.bind("<Button-1>", lambda _: self.controls.perform(opener))
        row = FlowRow(section)
        texts = ((app.name, "Title"), (app.topics, "Accent"), (app.summary, "Quiet"))
        preview.grid(sticky="nsew", pady=(0, GAP))
        for part in (*(Paragraph(section, *text) for text in texts), row):
            part.grid(sticky="new", pady=(GAP, 0) if part is row else 1)
            part.bind("<Configure>", lambda _: self._aligner.when_idle(self._align), add=True)
        section.columnconfigure(0, weight=1)
        section.rowconfigure(0, weight=1)
        self._sections.append(section)
        row.add(self.controls.button(row, opener, "Open", "Primary.TButton"), stretch=True)
        row.add(menu_button(row, self.controls, "Demos", partial(self._demos, app)))
        return card

    def _align(self) -> None:
        """When a line wraps in one card, leave as much room for it in the others."""
        for row in range(1, self._sections[0].grid_size()[1]):
            parts = [section.grid_slaves(row)[0] for section in self._sections]
            heights = {part.winfo_reqheight() for part in parts}
            margins = self.winfo_pixels(GAP) if isinstance(parts[0], FlowRow) else 2
            least = max(heights) + margins if len(heights) > 1 else 0
            if least != self._sections[0].rowconfigure(row)["minsize"]:  # laying out is slow
                for section in self._sections:
                    section.rowconfigure(row, minsize=least)

    def _reflow(self) -> None:
        if self._shelf.winfo_width() > 1:  # it is on the screen
            fitting = self._shelf.winfo_width() // (NARROWEST_CARD * line_height(self))
            self._arrange(max(1, min(fitting, len(APPS))))

    def _arrange(self, columns: int) -> None:
        """Cards go in the even rows and columns of the grid, and the odd ones are gaps."""
        if columns == self._columns:
            return
        self._columns = columns
        for index in range(len(APPS)):
            self._shelf.columnconfigure(2 * index, weight=0, uniform="")
            self._shelf.columnconfigure(2 * index + 1, minsize=PAD if index + 1 < columns else 0)
        for index, card in enumerate(self.cards):
            row, column = divmod(index, columns)
            card.grid(row=row, column=2 * column, sticky="nsew", pady=(0, GAP))
            self._shelf.columnconfigure(2 * column, weight=1, uniform="cards")
        self._shelf.rowconfigure(0, weight=1)

    def _open(self, window: str) -> Any:
        return window_class(window).open(self.desktop)

    def _demos(self, app: App) -> list[Item]:
        return list(window_class(app.window).demo_actions(self.desktop))
