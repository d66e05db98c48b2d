"""The panels beside the board: one for a game, and one for a puzzle."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from tkinter import ttk

from coursework.core.text import count_of
from coursework.daleks.game import Game, refusal
from coursework.daleks.levels import dalek_count
from coursework.daleks.puzzles import Puzzle, all_puzzles
from coursework.daleks.rules import MOST_SAFE_TELEPORTS, STEPS, Action, Rules
from coursework.daleks.session import Session
from coursework.daleks.view.keys import KEYPAD
from coursework.grid.drawing.images import Images
from coursework.grid.shapes import disc
from coursework.ui.look.theme import GAP, HALF_GAP, Themed, line_height
from coursework.ui.shell.actions import Controls, UserAction
from coursework.ui.widgets.basic import (
    Card,
    Paragraph,
    add_figures,
    add_heading,
    add_paragraph,
    frame_in,
    set_visible,
)
from coursework.ui.widgets.flow import FlowRow

LAST_STAND = "A gamble: stay put to the end. Each magnet stuck wins a safe teleport."


class Pips(tk.Canvas, Themed):
    """A full disc for each safe teleport that is left, and a ring for each that is spent."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, highlightthickness=0, width=1)
        self._images = Images(self)
        self.count = 0
        self.restyle()

    def show(self, count: int) -> None:
        self.count = count
        palette, size = self.palette, self._images.size
        full = (disc(palette.accent, 50, 50, 48),)
        spent = (disc(palette.disabled, 50, 50, 46), disc(palette.card, 50, 50, 38))
        self.delete("all")
        for index in range(MOST_SAFE_TELEPORTS):
            image = self._images.of(full if index < count else spent, palette.card)
            self.create_image(index * size * 3 // 2, 0, image=image, anchor="nw")

    def restyle(self) -> None:
        self._images.reset(line_height(self))
        self.configure(background=self.palette.card, height=self._images.size)
        self.show(self.count)


class Panel(Card):
    """What a game's panel and a puzzle's have in common: the pad, and a row of helps under it."""

    def __init__(self, parent: tk.Misc, session: Session, controls: Controls) -> None:
        super().__init__(parent)
        self._session, self._controls = session, controls
        self.pad: dict[Action, ttk.Button] = {}

    def add_moves(self, turns: Mapping[Action, UserAction], helps: Sequence[UserAction]) -> None:
        pad = frame_in(self.section("Move"))
        pad.pack(fill="x")
        pad.columnconfigure((0, 1, 2), weight=1, uniform="pad")
        for index, move in enumerate(KEYPAD):
            button = self.pad[move] = self._controls.button(pad, turns[move], "•")
            button.configure(width=0)
            button.grid(row=index // 3, column=index % 3, sticky="nsew", padx=2, pady=2, ipady="3p")
        bottom = self.section(stretch=True)
        row = FlowRow(bottom, HALF_GAP)
        row.pack(fill="x", pady=(0, GAP))
        row.add(*(self._controls.button(row, each) for each in helps), stretch=True)
        self.note = add_paragraph(bottom, kind="Small")

    def show(self) -> None:
        for move, button in self.pad.items():
            # A refused move can still be pressed, so that the guard can say what is wrong.
            is_refused = self._session.has_choice and refusal(self._session.game, move)
            sign = "×" if is_refused else STEPS[move].arrow if move in STEPS else "•"
            digit, letter = map(self._controls.key_label, KEYPAD[move][:2])
            text = f"{sign} {digit} {letter}"
            if button["text"] != text:
                button.configure(text=text, style="Muted.TButton" if is_refused else "TButton")


class GamePanel(Panel):
    def __init__(
        self,
        parent: tk.Misc,
        session: Session,
        controls: Controls,
        turns: Mapping[Action, UserAction],
        helps: Sequence[UserAction],
    ) -> None:
        super().__init__(parent, session, controls)
        top = self.section()
        self.level, self.score = add_figures(top, "Level", "Score")
        self.remaining = add_paragraph(top, kind="Quiet")

        teleports = self.section()
        self.safe_heading = add_heading(teleports)
        stack = frame_in(teleports)
        stack.pack(fill="x")
        stack.columnconfigure(0, weight=1)
        self.pips = Pips(stack)
        self.pips.grid(sticky="ew", pady=(0, HALF_GAP))
        self._leaps: dict[ttk.Button, tuple[str, UserAction]] = {}
        for action, text, style in (
            (Action.SAFE_TELEPORT, "Safe teleport", "Primary.TButton"),
            (Action.TELEPORT, "Teleport", "TButton"),
            (Action.LAST_STAND, "Last stand", "TButton"),
        ):
            button = controls.button(stack, turns[action], text, style)
            button.grid(sticky="ew", pady=(HALF_GAP, 0))
            self._leaps[button] = (text, turns[action])
        self.last_stand = Paragraph(stack, LAST_STAND, "Small")
        self.last_stand.grid(sticky="ew", pady=(HALF_GAP, 0))
        self.add_moves(turns, helps)

    def show(self) -> None:
        super().show()
        for button, (text, action) in self._leaps.items():  # the keys depend on the layout
            if button["text"] != (
                label := f"{text}   {' or '.join(self._controls.key_labels(action))}"
            ):
                button["text"] = label
        game = self._session.game
        position, full = game.position, game.rules is Rules.FULL
        self.level.show(f"{game.level:,}")
        self.score.show(f"{game.score:,}")
        remaining = f"{position.daleks_left} of {dalek_count(game.level)} magnets left"
        if position.speedy:
            remaining += " · " + count_of(len(position.speedy), "coil").replace(" ", "\u00a0")
        self.remaining.show(remaining)
        heading = f"SAFE TELEPORTS · {position.safe_teleports}" if full else "BASE RULES"
        self.safe_heading.show(heading)
        set_visible(self.pips, full)
        set_visible(self.last_stand, full)
        if position.safe_teleports != self.pips.count:
            self.pips.show(position.safe_teleports)
        self.note.show(practice_note(game))


class PuzzlePanel(Panel):
    def __init__(
        self,
        parent: tk.Misc,
        session: Session,
        controls: Controls,
        turns: Mapping[Action, UserAction],
        helps: Sequence[UserAction],
        choice_of: Callable[[Puzzle], UserAction],
    ) -> None:
        super().__init__(parent, session, controls)
        top = self.section()
        self.heading = add_heading(top)
        self.name = add_paragraph(top, kind="Title")
        self.moves, self.par, self.best = add_figures(self.section(), "Moves", "Par", "Best")
        self.add_moves(turns, helps)
        self.note.show("★ solved in par   ✓ solved")
        table = frame_in(self.note.master)
        table.pack(fill="x", before=self.note, pady=HALF_GAP)
        table.columnconfigure(tuple(range(6)), weight=1, uniform="puzzle")
        self.choices = {each: controls.button(table, choice_of(each)) for each in all_puzzles()}
        for index, button in enumerate(self.choices.values()):
            button.configure(text="", width=0, padding=(0, "3p"))
            button.grid(row=index // 6, column=index % 6, sticky="ew", padx=1, pady=1)

    def show(self) -> None:
        super().show()
        puzzle, results = self._session.puzzle, self._session.best_results
        if puzzle is None:
            return
        self.heading.show(f"PUZZLE {puzzle.number} OF {len(self.choices)}")
        self.name.show(puzzle.name)
        self.moves.show(f"{self._session.game.turns:,}")
        self.par.show(str(puzzle.par))
        self.best.show(str(results.get(puzzle.name, "–")))
        for each, button in self.choices.items():
            best = results.get(each.name)
            text = f"{each.number}{'' if best is None else '★' if best <= each.par else '✓'}"
            if str(button["text"]) != text:
                button.configure(text=text)


def practice_note(game: Game) -> str:
    if game.rules is Rules.BASE:
        return "Base games are not scored."
    return "Practice game: not scored." if game.practice else "These make it a practice game."
