"""A piece of the user's work and its file: whether it is saved, and what saving would destroy."""

from __future__ import annotations

import operator
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from coursework.core.files import write_text
from coursework.core.paths import Origin

Content = TypeVar("Content")


class Document(Generic[Content]):
    """The session keeps the work itself, and `current` fetches it. It must be a value."""

    def __init__(
        self,
        kind: str,
        default_name: str,
        current: Callable[[], Content],
        text_of: Callable[[Content], str],
        saved: Content | None = None,
        path: Path | None = None,
        same: Callable[[Content, Content], bool] = operator.eq,
    ) -> None:
        """`saved` is what was read from `path`, or a fresh start that is not worth saving."""
        self.kind = kind  # as in "Save the board?"
        self.default_name = default_name
        self.current = current
        self.text_of = text_of
        self.saved = saved
        self.origin = None if path is None else Origin(path)
        self.recovered_from: Path | None = None
        self._same = same
        self._was_written = False
        self._compared: tuple[Content | None, Content | None, bool] = (None, None, False)

    @property
    def name(self) -> str:
        return self.default_name if self.origin is None else self.origin.path.name

    @property
    def place(self) -> Path | None:
        """Where Save writes, or None if it has to ask. Bundled files are never overwritten."""
        return None if self.origin is None or self.origin.bundled else self.origin.path

    @property
    def is_changed(self) -> bool:
        """Large work is slow to compare, and this is asked after every key."""
        content, saved = self.current(), self.saved
        if content is saved or saved is None:
            return saved is None
        if content is not self._compared[0] or saved is not self._compared[1]:
            self._compared = (content, saved, not self._same(content, saved))
        return self._compared[2]

    @property
    def is_unsaved(self) -> bool:
        """Is this the only copy? Even unchanged work is, if its file was deleted or replaced."""
        if self.is_changed or self.origin is None:
            return self.is_changed
        return self.origin.has_vanished() or (self._was_written and self.origin.changed_on_disk())

    def replace_warning(self) -> str:
        """What saving to `place` would destroy, or "" if nothing."""
        if self.origin is not None and self.origin.changed_on_disk():
            return "It has changed on disk since this window read it."
        return ""

    def save(self, path: Path) -> None:
        content = self.current()
        write_text(path, self.text_of(content))
        self.saved, self.origin, self._was_written = content, Origin(path), True
