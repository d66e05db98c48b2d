"""Random choices that come out the same on every version of Python.

Python promises that only `Random(seed).random()` will never change, so everything here is made
from that, and not from `choice`, `sample` or `randrange`.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """A stream of choices that depends only on its labels: `Dice("layout", game, level)`."""

    def __init__(self, *labels: int | str) -> None:
        self._random = Random()
        self._random.seed(" ".join(map(str, labels)), version=2)

    def below(self, limit: int) -> int:
        return int(self._random.random() * limit)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[Item], count: int) -> list[Item]:
        """Choose `count` different items."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]
