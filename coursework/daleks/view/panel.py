"""The panel beside the board: the score, the teleports, the on-screen pad, and help."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Mapping, Sequence
from tkinter import ttk

from coursework.core.text import count_of
from coursework.daleks.game import MOST_SAFE_TELEPORTS, Game, refusal
from coursework.daleks.levels import dalek_count
from coursework.daleks.rules import MOVES, STEPS, Action, Rules
from coursework.daleks.session import Session
from coursework.grid.drawing.images import Images
from coursework.grid.shapes import disc
from coursework.ui.look.theme import GAP, HALF_GAP, Themed, line_height
from coursework.ui.shell.actions import Controls, UserAction
from coursework.ui.widgets.basic import (
    Card,
    add_figures,
    add_heading,
    add_paragraph,
    frame_in,
    set_visible,
)
from coursework.ui.widgets.flow import FlowRow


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
    def __init__(
        self,
        parent: tk.Misc,
        session: Session,
        controls: Controls,
        turns: Mapping[Action, UserAction],
        helps: Sequence[UserAction],
    ) -> None:
        super().__init__(parent)
        self._session, self._turns = session, turns
        self._game: Game | None = None
        top = self.section()
        self.level, self.score = add_figures(top, "Level", "Score")
        self.remaining = add_paragraph(top, kind="Quiet")

        teleports = self.section()
        self.safe_heading = add_heading(teleports)
        stack = frame_in(teleports)
        stack.pack(fill="x")
        stack.columnconfigure(0, weight=1)
        self.pips, buttons = Pips(stack), frame_in(stack)
        self.pips.grid(row=0, sticky="ew", pady=(0, HALF_GAP))
        buttons.grid(row=1, sticky="ew")
        for action, text, style in (
            (Action.SAFE_TELEPORT, "Safe teleport   * or F", "Primary.TButton"),
            (Action.TELEPORT, "Teleport   / or T", "TButton"),
            (Action.LAST_STAND, "Last stand   + or L", "TButton"),
        ):
            button = controls.button(buttons, turns[action], text, style)
            button.pack(fill="x", pady=(HALF_GAP, 0))

        moves = self.section("Move")
        pad = frame_in(moves)
        pad.pack(fill="x")
        self.pad: dict[Action, ttk.Button] = {}
        for index, move in enumerate(move for move in turns if move in MOVES):
            self.pad[move] = controls.button(pad, turns[move])
            self.pad[move].grid(
                row=index // 3, column=index % 3, sticky="nsew", padx=2, pady=2, ipady=GAP
            )
        pad.columnconfigure((0, 1, 2), weight=1, uniform="pad")

        bottom = self.section(stretch=True)
        row = FlowRow(bottom, HALF_GAP)
        row.pack(fill="x", pady=(0, GAP))
        row.add(*(controls.button(row, each) for each in helps), stretch=True)
        self.practice = add_paragraph(bottom, kind="Small")

    def show(self) -> None:
        game = self._session.game
        if game == self._game:
            return
        self._game, position = game, game.position
        self.level.show(f"{game.level:,}")
        self.score.show(f"{game.score:,}")
        remaining = f"{position.daleks_left} of {count_of(dalek_count(game.level), 'magnet')} left"
        if position.speedy:
            remaining += " · " + count_of(len(position.speedy), "coil").replace(" ", "\u00a0")
        self.remaining.show(remaining)
        full = game.rules is Rules.FULL
        self.safe_heading.show(
            f"SAFE TELEPORTS · {position.safe_teleports}" if full else "BASE RULES"
        )
        set_visible(self.pips, full)
        if position.safe_teleports != self.pips.count:
            self.pips.show(position.safe_teleports)
        self.practice.show(practice_note(game))
        for move, button in self.pad.items():
            # A refused move can still be pressed, so that the guard can say what is wrong.
            is_allowed = not (self._session.has_choice and refusal(game, move))
            arrow = STEPS[move].arrow if move in STEPS else "•"
            text = f"{arrow if is_allowed else '×'}  {self._turns[move].keys[0][-1]}"
            if button["text"] != text:
                style = "TButton" if is_allowed else "Muted.TButton"
                button.configure(text=text, style=style)


def practice_note(game: Game) -> str:
    if game.rules is Rules.BASE:
        return "Base games are not scored."
    return "Practice game: not scored." if game.practice else "These make it a practice game."
