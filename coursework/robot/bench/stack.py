"""A last-in, first-out stack, to contrast with the queue.

Its methods have a queue's names, so that the same calls run on both. Most books call them push
and pop.
"""

from __future__ import annotations

from typing import Generic, TypeVar

T = TypeVar("T")


class Node(Generic[T]):
    def __init__(self, item: T, below: Node[T] | None) -> None:
        self.item = item
        self.below = below


class Stack(Generic[T]):
    def __init__(self) -> None:
        self._top: Node[T] | None = None

    def enqueue(self, item: T) -> None:
        """Add an item at the top."""
        node = Node(item, self._top)
        self._top = node

    def dequeue(self) -> T:
        """Remove and return the item at the top: the one that came last."""
        node = self._top
        if node is None:
            raise IndexError("dequeue from an empty stack")
        self._top = node.below
        return node.item

    def peek(self) -> T:
        """The item at the top, which stays on the stack."""
        if self._top is None:
            raise IndexError("peek at an empty stack")
        return self._top.item

    def is_empty(self) -> bool:
        return self._top is None
