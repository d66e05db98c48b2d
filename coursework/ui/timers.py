"""Doing something later, without sleeping and without outliving the window."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

FRAME = 16  # milliseconds between the frames of an animation


class Timer:
    """At most one pending call, which is cancelled when its owner is destroyed."""

    def __init__(self, owner: tk.Misc) -> None:
        self._owner = owner
        self._pending: str | None = None
        self._orphaned = False
        owner.bind("<Destroy>", self._on_destroy, add=True)

    @property
    def is_running(self) -> bool:
        return self._pending is not None

    def start(self, milliseconds: int, callback: Callable[[], object]) -> None:
        """Call back after a delay, instead of whatever was pending."""
        self.cancel()
        if not self._orphaned:
            self._pending = self._owner.after(milliseconds, self._fire, callback)

    def when_idle(self, callback: Callable[[], object]) -> None:
        """Call back before the window is next painted: once, however often this is asked."""
        if not self.is_running and not self._orphaned:
            self._pending = self._owner.after_idle(self._fire, callback)

    def cancel(self) -> None:
        if self._pending is not None:
            self._owner.after_cancel(self._pending)
            self._pending = None

    def _fire(self, callback: Callable[[], object]) -> None:
        self._pending = None
        callback()

    def _on_destroy(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self._owner:  # a window also hears about each widget inside it
            self._orphaned = True
            self.cancel()
