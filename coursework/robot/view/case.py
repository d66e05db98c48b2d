"""A case that a student's program failed: the right run, beside what their program printed."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from coursework.marking.results import Result, Verdict, capitalised
from coursework.robot.checks.replays import read_replay
from coursework.robot.editing.playback import Ghost, playback_of
from coursework.robot.view.board_view import BoardView
from coursework.robot.view.narration import step_words
from coursework.robot.view.timeline import Timeline
from coursework.ui.look.theme import GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.app_window import AppWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.widgets.basic import Card, add_heading, add_paragraph
from coursework.ui.widgets.columns import Width
from coursework.ui.widgets.flow import FlowRow
from coursework.ui.widgets.textview import CodeView

LINES_ABOVE = 1  # a board's heading is shown with it


class CaseWindow(AppWindow):
    NAME = "Robot Case"
    HELP = "case_help.txt"
    PANEL_WIDTH = Width(22, 0.48)

    def __init__(self, desktop: Desktop, _code: Path, result: Result, who: str) -> None:
        case = read_replay(result.replay)  # first, so that bad data opens no window
        super().__init__(desktop)
        self.who = who
        self.wrong_step = case.step
        self.lines = case.lines_by_step(result.output)
        ghost = Ghost(case.step or 0, case.ghost) if case.ghost else None
        self.playback = playback_of(case.run)._replace(ghost=ghost)
        self._seek(case.run.steps if case.step is None else case.step)

        self.board = BoardView(self.main)
        self.board.grid(sticky="nsew", pady=(0, GAP))
        self.main.rowconfigure(0, weight=1)
        self._make_controls().grid(sticky="ew")
        self.output = self._make_panel(result)
        self.output.text.bind("<Configure>", lambda _: self._show_output(), add=True)
        self.show()

    def _make_controls(self) -> FlowRow:
        def go(label: str, key: str, steps: int) -> UserAction:
            def is_possible() -> bool:
                return self.playback.at(self.playback.place + steps).place != self.playback.place

            return UserAction(label, partial(self._move, steps), key, when=is_possible)

        whole = self.playback.last_place
        step, back = go("Step", "Right", 1), go("Step back", "Left", -1)
        reset, end = go("Reset", "Home", -whole), go("Go to the end", "End", whole)
        fault = UserAction(
            "Go to the fault",
            partial(self._seek, self.wrong_step or 0),
            "f",
            when=lambda: self.wrong_step not in (None, self.playback.place),
        )
        self.add_menus([], ("Run", [step, back, reset, end, fault]))

        row = FlowRow(self.main)
        button = partial(self.controls.button, row)
        row.add(button(back, "Back"), button(step, style="Primary.TButton"), button(fault, "Fault"))
        self.timeline = Timeline(row, lambda place: self.attempt(partial(self._seek, place)))
        row.add(self.timeline, stretch=True)
        return row

    def _make_panel(self, result: Result) -> CodeView:
        card = Card(self.panel)
        card.pack(fill="x")
        section = card.section()
        add_heading(section, result.verdict.value.upper())
        is_wrong = result.verdict is Verdict.WRONG
        add_paragraph(section, capitalised(result.cause), "Error" if is_wrong else "Strong")
        add_paragraph(section, result.happened)
        if result.likely:
            add_paragraph(section, result.likely, "Quiet")

        output = CodeView(self.panel, "WHAT THE PROGRAM PRINTED")
        output.text.configure(height=8, spacing3=0)
        output.write(result.output.replace("\0", "\ufffd"))
        output.pack(fill="both", expand=True, pady=(GAP, 0))
        return output

    def _seek(self, place: int) -> None:
        self.playback = self.playback.at(place)

    def _move(self, steps: int) -> None:
        self._seek(self.playback.place + steps)

    def show(self) -> None:
        playback = self.playback
        self.board.show(playback)
        self.board.show_message(*(self.shell.notice or (self._news(), "plain")))
        self.timeline.show(playback.place, playback.last_place)
        self._show_output()
        place = f"Step {playback.place} of {playback.last_place}"
        self.show_status("← → step · F goes to the fault", place)
        self.show_title(self.who)
        super().show()

    def _news(self) -> str:
        return "Expected · " + " ".join(step_words(self.playback)[1].split())

    def _show_output(self) -> None:
        """Pick out the board that they printed for this step, or else where their output ends."""
        text, place = self.output.text, self.playback.place
        text.tag_remove("result", "1.0", "end")
        text.tag_remove("error", "1.0", "end")
        if place in self.lines:
            lines = self.lines[place]
            tag = "error" if place == self.wrong_step else "result"
            text.tag_add(tag, f"{lines.start}.0", f"{lines.stop}.0")
            text.yview(f"{max(lines.start - LINES_ABOVE, 1)}.0")
        elif place == 0:
            text.yview("1.0")
