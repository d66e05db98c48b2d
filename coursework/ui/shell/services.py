"""What the parts of a window may ask of it: to tell, to ask, to run a job, and to file work."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from coursework.core.documents import Document
from coursework.core.errors import InputError
from coursework.core.jobs import Job, Result
from coursework.core.text import short_name
from coursework.ui.look.theme import Tone
from coursework.ui.preferences import Settings
from coursework.ui.shell import dialogs, file_dialogs
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.base_window import BaseWindow
from coursework.ui.shell.bottom_bars import Progress, Prompt
from coursework.ui.shell.recovery import Documents, Recovery, Restore
from coursework.ui.timers import Timer
from coursework.ui.widgets.scrolling import ScrollPane


class Shell:
    def __init__(self, window: BaseWindow) -> None:
        self._window = window
        self.desktop = window.desktop
        self.controls = window.controls
        self.attempt = window.attempt
        self.attempt_if_free = window.attempt_if_free
        self.change_settings = window.change_settings
        self.notice: tuple[str, Tone] | None = None  # shown until the next action
        self.panes: list[ScrollPane] = []
        self._has_prompted = False
        self._progress = Progress(window, partial(self.tell, tone="warning"))
        self._recovery: Recovery | None = None
        # These two are for when a click has taken the focus away from the prompt.
        prompting = partial(UserAction, when=self.is_prompting)
        self.controls.bind(
            prompting("Answer a prompt", lambda: self._prompt.submit(), "Return"),
            prompting("Cancel a prompt", self.close_prompt, "Escape"),
        )

    # Telling and asking

    def tell(self, text: str, tone: Tone = "plain") -> None:
        self.notice = (text, tone)

    def ask(self, question: str, detail: str, *answers: str, default: str = dialogs.CANCEL) -> str:
        """One of the answers, or "Cancel". Enter gives `default`, which must destroy nothing."""
        return dialogs.ask(self._window, question, detail, *answers, default=default)

    def confirm(self, question: str, detail: str, answer: str) -> bool:
        return dialogs.confirm(self._window, question, detail, answer)

    @cached_property
    def _prompt(self) -> Prompt:
        self._has_prompted = True
        return Prompt(self._window)

    def prompt(self, question: str, suggestion: str, accept: Callable[[str], object]) -> None:
        """Ask for a line of text. If `accept` raises InputError, the prompt stays and says why."""
        self._prompt.ask(question, suggestion, accept)

    def is_prompting(self) -> bool:
        return self._has_prompted and self._prompt.is_open

    def close_prompt(self) -> None:
        if self.is_prompting():
            self._prompt.disappear()

    def reveal(self, widget: tk.Misc) -> None:
        """With large text a panel scrolls, so bring the part that matters into view."""
        widget.update_idletasks()
        for pane in self.panes:
            pane.reveal(widget)

    def take_focus(self) -> None:
        """Take the keys back from a text field."""
        self._window.focus_set()

    # Settings, time and jobs

    @property
    def settings(self) -> Settings:
        return self.desktop.settings

    def is_first_time(self, word: str) -> bool:
        """True once for each user and word: for what needs explaining only once."""
        is_new = word not in self.settings.explained.split()
        if is_new:
            self.change_settings(explained=f"{self.settings.explained} {word}".strip())
        return is_new

    def timer(self) -> Timer:
        return Timer(self._window)

    def run_job(self, label: str, job: Job[Result], then: Callable[[Result], object]) -> None:
        """Give the job's result to `then`, with a progress bar meanwhile if it is slow."""
        self._progress.run(label, job, then)

    @property
    def has_job(self) -> bool:
        return self._progress.is_open

    def cancel_job(self) -> None:
        self._progress.cancel()

    # Files

    def choose_file_to_open(
        self, title: str, *suffixes: str, beside: Path | None = None
    ) -> Path | None:
        return file_dialogs.choose_file_to_open(self._window, title, suffixes, beside)

    def choose_file_to_save(
        self, title: str, name: str, *suffixes: str, beside: Path | None = None
    ) -> Path | None:
        return file_dialogs.choose_file_to_save(self._window, title, name, suffixes, beside)

    def choose_folder(self, title: str, beside: Path | None = None) -> Path | None:
        return file_dialogs.choose_folder(self._window, title, beside)

    def save(self, document: Document[Any]) -> bool:
        """Save to the document's own file, if that destroys nothing. Say whether it was saved."""
        if document.place is None:
            return self.save_as(document)
        warning = document.replace_warning()
        if warning and not self.confirm(f"Replace {document.place.name}?", warning, "Replace"):
            return False
        return self._write(document, document.place)

    def save_as(self, document: Document[Any]) -> bool:
        title, suffix = f"Save the {document.kind} as", Path(document.default_name).suffix
        path = self.choose_file_to_save(title, document.name, suffix, beside=document.place)
        return path is not None and self._write(document, path)

    def _write(self, document: Document[Any], path: Path) -> bool:
        try:
            document.save(path)
        except InputError as error:
            question, answer = f"The {document.kind} could not be saved", "Save somewhere else…"
            if self.ask(question, str(error), answer, default=answer) == answer:
                return self.save_as(document)
            self.tell(str(error), "error")
            return False
        self.tell(f"Saved {path.name}.", "success")
        return True

    def may_discard(self, *documents: Document[Any]) -> bool:
        """Ask once about all of these that are unsaved, and say whether they can now go."""
        unsaved = [each for each in documents if each.is_unsaved]
        if not unsaved:
            return True
        names = " and ".join(f"the {each.kind} ({short_name(each.name)})" for each in unsaved)
        detail = "If you don't save, the changes will be lost."
        if not any(each.is_changed for each in unsaved):
            detail = "The file has been deleted or replaced, so this is the only copy."
        answer = self.ask(f"Save {names}?", detail, "Save", "Don't save", default="Save")
        if answer != "Save":
            return answer != dialogs.CANCEL
        is_saved = False
        try:
            is_saved = all(self.save(each) for each in unsaved)
        except InputError as error:
            self.tell(str(error), "error")
        self._window.show()  # closing a window is no action, so nothing else would
        return is_saved

    # Recovery

    def keep_recovery_copies(self, app: str, documents: Documents, restore: Restore) -> None:
        """Keep copies of the documents while any is unsaved, and offer those left by a crash."""
        self._recovery = Recovery(self._window, app, documents, restore, self.may_discard)

    def work_may_have_changed(self) -> None:
        if self._recovery is not None:
            self._recovery.copy_soon()

    def discard_recovery_copies(self) -> None:
        if self._recovery is not None:
            self._recovery.discard()
