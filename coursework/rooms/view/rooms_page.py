"""A window with `str(room)` for every room."""

from __future__ import annotations

from coursework.rooms.plans.plan import Plan
from coursework.rooms.session import Mode, Session
from coursework.ui.shell.pages import Page


class RoomsPage(Page):
    NAME = "All rooms"
    _plan: Plan | None = None

    def follow(self, session: Session) -> None:
        self._session = session

    def owner_changed(self) -> None:
        session = self._session
        if session.mode is Mode.QUEST:  # the text holds the answers
            self.destroy()
        elif session.layout.plan is not self._plan:
            self._plan = session.layout.plan
            self.view.clear()
            self.view.write(session.explorer.all_rooms_text(), "mono")
