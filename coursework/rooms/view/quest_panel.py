"""Quest mode: MinerQuest's score, its story so far, and the ways to reply."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from coursework.core.geometry import COMPASS
from coursework.rooms.narrator import Narrator, Phase
from coursework.rooms.session import Session
from coursework.ui.look.theme import GAP, HALF_GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import ARROWS
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.shell.services import Shell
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

QUEST_HINTS = {
    Phase.NAME: "Type, then press Enter",
    Phase.MOVE: "N S E W, arrow keys or a click move · H helps · Q quits",
    Phase.ANSWER: "Type, then press Enter · Esc leaves the quiz",
    Phase.OVER: "F2 starts a new quest",
}


class QuestActions:
    def __init__(
        self,
        session: Session,
        shell: Shell,
        new_quest: Callable[[], None],
        after_move: Callable[[], None],
    ) -> None:
        def is_on() -> bool:
            return session.narrator is not None and session.narrator.is_under_way

        def move(label: str, typed: str, *keys: str) -> UserAction:
            return UserAction(label, partial(self.play, Narrator.move, typed), *keys, when=is_on)

        def on_other_key(letter: str) -> None:
            if is_on():  # the narrator says that it is not a move
                shell.attempt_if_free(partial(self.play, Narrator.move, letter))

        self._session, self._after_move = session, after_move
        self.new = UserAction("New quest", new_quest, "F2")
        self.walks = {
            way: move(f"Go {way.word}", way.name[0], way.name[0], ARROWS[way]) for way in COMPASS
        }
        self.help = move("Repeat the mission", "H", "h")
        self.quit = move("Quit the quest", "Q", "q")
        self.items: list[Item] = [self.new, SEPARATOR, *self.walks.values()]
        self.items += [move("Take up the quiz again", "", "Return"), self.help, self.quit]
        shell.controls.on_other_key = on_other_key

    def play(self, method: Callable[[Narrator, str], None], typed: str) -> None:
        if self._session.narrator is not None:
            method(self._session.narrator, typed)
            self._after_move()


class QuestPanel(Card):
    fields = ()  # what is typed here takes effect only on Enter

    def __init__(
        self, parent: tk.Misc, session: Session, shell: Shell, actions: QuestActions
    ) -> None:
        super().__init__(parent)
        self._session, self._shell, self._actions = session, shell, actions
        self._narrator: Narrator | None = None
        self._written = 0
        self._news_start = "1.0"  # with large text the news may not fit, and its clue comes first
        button = shell.controls.button

        top = self.section()
        self.total, self.settled = add_figures(top, "Nuggets", "Quizzes settled")
        self.where = add_paragraph(top, kind="Strong")
        middle = self.section(stretch=True)
        middle.configure(padding=0)
        self.story = TextView(middle)
        self.story.pack(fill="both", expand=True)
        self.story.text.configure(spacing3=GAP, spacing2=2)
        self.story.text.bind("<Configure>", lambda _: self.story.text.yview(self._news_start))

        self._asking = self.section()
        self.question = add_heading(self._asking)
        row = FlowRow(self._asking, HALF_GAP)
        row.pack(fill="x")
        reply = UserAction("OK", self._reply)
        self.entry = shell.controls.entry(row, reply, self._leave_field)
        row.add(self.entry, stretch=True)
        row.add(button(row, reply, style="Primary.TButton"))

        self._again = self.section()
        button(self._again, actions.new, "Play again", "Primary.TButton").pack(fill="x")
        self._moves = bottom = self.section()
        moves, others = FlowRow(bottom, HALF_GAP), FlowRow(bottom, HALF_GAP)
        moves.pack(fill="x")
        others.pack(fill="x", pady=(HALF_GAP, 0))
        for way in COMPASS:
            moves.add(button(moves, actions.walks[way], f"{way.arrow} {way.name[0]}"), stretch=True)
        for action, text in ((actions.help, "Help"), (actions.quit, "Quit"), (actions.new, "")):
            others.add(button(others, action, text), stretch=True)

    def take_keys(self) -> None:
        """Send the keys to the field if the narrator wants some text, and otherwise to the map."""
        if self._narrator is not None and self._narrator.phase in (Phase.NAME, Phase.ANSWER):
            self._shell.controls.ignore_held_keys()
            focus_now(self.entry)
        else:
            self._shell.take_focus()

    def show(self) -> None:
        narrator = self._session.narrator
        assert narrator is not None
        if narrator is not self._narrator:
            self._narrator, self._written = narrator, 0
            self.story.clear()
        news, self._written = narrator.transcript[self._written :], len(narrator.transcript)
        if news:
            self.story.fade()
            self._news_start = self.story.text.index("end - 1 char")
            self.story.write_all((f"{text}\n", tone) for text, tone in news)
            self.story.text.yview(self._news_start)
            set_text(self.entry, "")
        quest = narrator.quest
        self.total.show(f"{quest.total:,}")
        self.settled.show(
            f"{len(quest.offices) - len(quest.tries_left):,} / {len(quest.offices):,}"
        )
        self.where.show(f"Room {quest.room.number}: {quest.room.name}")
        self.question.show(narrator.phase.value.upper())
        set_visible(self._asking, narrator.phase is not Phase.OVER)
        set_visible(self._moves, narrator.phase is not Phase.OVER)
        set_visible(self._again, narrator.phase is Phase.OVER)

    def _reply(self) -> None:
        narrator, typed = self._narrator, self.entry.get()
        is_typed_move = narrator is not None and narrator.phase is Phase.MOVE
        self._actions.play(Narrator.reply, typed)
        if is_typed_move and narrator is not None and narrator.is_under_way:
            self.entry.focus_set()  # whoever types one move in words will type the next

    def _leave_field(self) -> None:
        if self._narrator is not None and self._narrator.phase is Phase.ANSWER:
            self._shell.attempt(partial(self._actions.play, Narrator.reply, ""))
        else:
            self.take_keys()
