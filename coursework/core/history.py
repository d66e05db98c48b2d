"""Undo and redo: a list of states, and a cursor that says which one is current."""

from __future__ import annotations

from typing import Generic, TypeVar

State = TypeVar("State")


class History(Generic[State]):
    """The states that something has been in. They must be values that never change."""

    def __init__(self, first: State) -> None:
        self._states = [first]
        self._cursor = 0

    @property
    def current(self) -> State:
        return self._states[self._cursor]

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._states) - 1

    def peek(self, steps: int) -> State:
        """The state that an undo (-1) or a redo (1) would bring."""
        return self._states[self._cursor + steps]

    def push(self, state: State, undo_limit: int = 1000) -> None:
        """Make `state` current. What was undone is forgotten, and so is the distant past."""
        oldest = max(0, self._cursor + 1 - undo_limit)
        self._states = [*self._states[oldest : self._cursor + 1], state]
        self._cursor = len(self._states) - 1

    def undo(self) -> State:
        if self.can_undo:
            self._cursor -= 1
        return self.current

    def redo(self) -> State:
        if self.can_redo:
            self._cursor += 1
        return self.current
