"""Quest mode: MinerQuest's score, its story so far, and the ways to reply."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from coursework.core.geometry import COMPASS
from coursework.rooms.building import current_room
from coursework.rooms.quest import Phase, Quest
from coursework.rooms.quiz import Tone
from coursework.ui.look.theme import GAP, HALF_GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.widgets.basic import (
    Card,
    add_figures,
    add_heading,
    add_paragraph,
    focus_now,
    set_text,
    set_visible,
)
from coursework.ui.widgets.flow import FlowRow
from coursework.ui.widgets.textview import TextView

if TYPE_CHECKING:
    from coursework.rooms.view.window import RoomsWindow

TAGS = {Tone.PLAIN: "", Tone.GOOD: "success", Tone.BAD: "error"}
TYPING_HINTS = {
    Phase.NAME: "Type, then press Enter",
    Phase.ANSWER: "Type, then press Enter · Esc leaves the quiz",
}


class QuestPanel(Card):
    def __init__(self, window: RoomsWindow) -> None:
        super().__init__(window.panel)
        self._window = window
        self._quest: Quest | None = None
        self._written = 0

        top = self.section()
        self.total, self.settled = add_figures(top, "Nuggets", "Quizzes settled")
        self.where = add_paragraph(top, kind="Strong")
        middle = self.section(stretch=True)
        middle.configure(padding=0)
        self.story = TextView(middle)
        self.story.pack(fill="both", expand=True)
        self.story.text.configure(spacing3=GAP, spacing2=2)
        self.story.text.bind("<Configure>", lambda _: self.story.show_end())

        self._asking = self.section()
        self.question = add_heading(self._asking)
        row = FlowRow(self._asking, HALF_GAP)
        row.pack(fill="x")
        reply = UserAction("OK", lambda: self.play(lambda quest: quest.reply(self.entry.get())))
        self.entry = window.controls.entry(row, reply, self._leave_quiz)
        row.add(self.entry, stretch=True)
        row.add(window.controls.button(row, reply, style="Primary.TButton"))

        bottom, actions, button = self.section(), window.quest_actions, window.controls.button
        moves, others = FlowRow(bottom, HALF_GAP), FlowRow(bottom, HALF_GAP)
        moves.pack(fill="x")
        others.pack(fill="x", pady=(HALF_GAP, 0))
        for way in COMPASS:
            moves.add(button(moves, actions.walks[way], f"{way.arrow} {way.name[0]}"), stretch=True)
        for action, text in ((actions.help, "Help"), (actions.quit, "Quit"), (actions.new, "")):
            others.add(button(others, action, text), stretch=True)

    def typing_hint(self, quest: Quest) -> str:
        return TYPING_HINTS.get(quest.phase, "")

    def begin(self) -> None:
        self._window.quest = Quest(self._window.explorer.plan)
        set_text(self.entry, "")
        self.take_keys(self._window.quest)

    def play(self, move: Callable[[Quest], object]) -> None:
        """Make a move, and then send the keys to the field if the quest wants some text."""
        quest = self._window.quest
        if quest is not None:
            move(quest)
            set_text(self.entry, "")
            self.take_keys(quest)

    def take_keys(self, quest: Quest) -> None:
        if quest.wants_text:
            self._window.controls.ignore_held_keys()
            self._window.show()
            focus_now(self.entry)
        else:
            self._window.focus_set()

    def show(self, quest: Quest) -> None:
        if quest is not self._quest:
            self._quest, self._written = quest, 0
            self.story.clear()
        news, self._written = quest.transcript[self._written :], len(quest.transcript)
        if news:
            self.story.fade()
            self.story.write_all((f"{text}\n", TAGS[tone]) for text, tone in news)
            self.story.show_end()
        self.total.show(f"{quest.total:,}")
        self.settled.show(f"{quest.settled:,} / {len(quest.quizzes):,}")
        self.where.show(f"Room {current_room().number}: {current_room().name}")
        self.question.show(quest.phase.value.upper())
        set_visible(self._asking, quest.wants_text)

    def _leave_quiz(self) -> None:
        self._window.attempt(partial(self.play, lambda quest: quest.answer("")))
