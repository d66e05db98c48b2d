"""Keeping a window's recovery copies up to date, and offering the ones that were left behind."""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Callable, Sequence
from threading import Thread
from typing import Any

from coursework.core.documents import Document
from coursework.core.errors import InputError
from coursework.core.recovery import Copy, Recovered, RecoveryFolder, copies_of
from coursework.core.text import short_name
from coursework.ui.look.theme import STRONG
from coursework.ui.shell import dialogs
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.base_window import BaseWindow
from coursework.ui.shell.bottom_bars import BottomBar
from coursework.ui.timers import Timer
from coursework.ui.widgets.basic import Paragraph
from coursework.ui.widgets.flow import FlowRow

Documents = Callable[[], Sequence[Document[Any]]]
Restore = Callable[[dict[str, Recovered]], object]

DELAY = 700  # milliseconds from a change to its copy


class Recovery:
    def __init__(
        self,
        window: BaseWindow,
        app: str,
        documents: Documents,
        restore: Restore,
        may_discard: Callable[..., bool],
    ) -> None:
        self._window = window
        self._app = app
        self._documents = documents
        self._restore = restore
        self._may_discard = may_discard
        self._own = RecoveryFolder.new(app)
        self._written: list[Copy] = []
        self._writer: Thread | None = None
        self._timer = Timer(window)
        self._offered: RecoveryFolder | None = None
        self._bar: OfferBar | None = None
        window.bind("<Destroy>", self._on_destroy, add=True)
        self._offer_next()

    # This window's own copies

    def copy_soon(self) -> None:
        """The timer is not restarted, or steady typing would put the copy off for ever."""
        if self._offered is not None and self._bar is not None and self._is_restored():
            self._bar.disappear()
        if not self._timer.is_running and self._has_news():
            self._timer.start(DELAY, self._copy)

    def discard(self) -> None:
        self._wait_for_writer()
        self._own.remove()
        if self._offered is not None and self._is_restored():
            self._offered.remove()

    def _has_news(self) -> bool:
        """Comparing the work with what was saved can be slow, so that is left to `_copy`."""
        return bool(self._written) or any(
            each.current() is not each.saved or each.is_unsaved for each in self._documents()
        )

    def _copy(self) -> None:
        if self._writer is not None and self._writer.is_alive():
            self._timer.start(DELAY // 4, self._copy)
            return
        copies = copies_of(self._documents())
        taken = self._offered if self._is_restored() else None
        if taken is not None or not are_same(copies, self._written):
            self._written = copies
            self._writer = Thread(target=self._write, args=(copies, taken))
            self._writer.start()
        if taken is not None:
            self._offer_next()

    def _write(self, copies: list[Copy], taken: RecoveryFolder | None) -> None:
        """This runs on its own thread, so that a slow disk never delays a key."""
        try:
            self._own.write(copies)
        except InputError:
            self._written = []  # the work is still in the window, and the next action tries again
        else:
            if taken is not None:  # only now is it no longer the only copy
                taken.remove()

    def _wait_for_writer(self) -> None:
        if self._writer is not None:
            self._writer.join()

    def _on_destroy(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self._window:
            self._wait_for_writer()
            self._own.release()
            if self._offered is not None:
                self._offered.release()

    # Copies that were left behind

    def _offer_next(self) -> None:
        self._offered = folder = RecoveryFolder.left_behind(self._app)
        if folder is None:
            return
        try:
            names = " and ".join(
                f"the {kind} ({short_name(each.name)})"
                for kind, each in folder.read().items()
                if each.was_unsaved
            )
            when = time.strftime("%H:%M on %d %B", time.localtime(folder.last_written()))
            offer = f"Unsaved work was kept from {when}: {names}."
        except (InputError, OSError) as error:
            offer = f"Unsaved work was kept, but cannot be read. {error}"
        self._bar = self._bar or OfferBar(self._window, self._accept, self._refuse)
        self._bar.text.show(offer)
        self._bar.appear()

    def _is_restored(self) -> bool:
        offered = self._offered
        return offered is not None and any(
            each.recovered_from == offered.path for each in self._documents()
        )

    def _accept(self) -> None:
        if self._offered is not None and self._may_discard(*self._documents()):
            self._restore(self._offered.read())

    def _refuse(self) -> None:
        detail = "It was never saved, and this is the only copy."
        is_sure = dialogs.confirm(self._window, "Discard the kept work?", detail, "Discard")
        if is_sure and self._offered is not None and self._bar is not None:
            self._offered.remove()
            self._bar.disappear()
            self._offer_next()


def are_same(these: list[Copy], those: list[Copy]) -> bool:
    return len(these) == len(those) and all(
        mine is theirs
        for this, that in zip(these, those, strict=True)
        for mine, theirs in zip(this, that, strict=True)
    )


class OfferBar(BottomBar):
    def __init__(
        self, window: BaseWindow, accept: Callable[[], None], refuse: Callable[[], None]
    ) -> None:
        super().__init__(window)
        row = FlowRow(self)
        row.pack(fill="x")
        self.text = Paragraph(row, least=30)
        self.text.configure(font=STRONG)
        row.add(self.text, stretch=True)
        restore = UserAction("Restore unsaved work", accept, "F8", when=lambda: self.is_open)
        button = window.controls.button
        row.add(button(row, restore, "Restore  F8", "Primary.TButton"))
        row.add(button(row, UserAction("Discard", refuse)))
        row.add(button(row, UserAction("Not now", self.disappear)))
