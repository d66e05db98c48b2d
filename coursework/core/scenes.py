"""Lecture demos: short scenes that are played, a captioned step at a time, on an app's model."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

State = TypeVar("State")


@dataclass(frozen=True)
class Step(Generic[State]):
    caption: str
    code: Callable[..., object]  # the function that "Show the code" displays
    act: Callable[[State], State] | None = None  # None if the step only talks


@dataclass(frozen=True)
class Scene(Generic[State]):
    title: str
    start: Callable[[], State]
    steps: tuple[Step[State], ...]

    def state_at(self, index: int) -> State:
        """Play the scene afresh, up to and including one step. Going back needs no undo."""
        state = self.start()
        for step in self.steps[: index + 1]:
            if step.act is not None:
                state = step.act(state)
        return state
