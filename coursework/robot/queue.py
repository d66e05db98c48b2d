"""A generic first-in, first-out queue, built from linked nodes.

Items join at the tail and leave at the head. Each node points to the one that came after it, so
both ends take the same short time however long the queue is.

    head ─▶ [first] ─▶ [second] ─▶ [third] ◀─ tail
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Node(Generic[T]):
    """One item, and a link to the node behind it."""

    __slots__ = ("item", "next")  # keeps a million nodes small

    def __init__(self, item: T) -> None:
        self.item = item
        self.next: Node[T] | None = None


class Queue(Generic[T]):
    def __init__(self) -> None:
        self._head: Node[T] | None = None
        self._tail: Node[T] | None = None
        self._length = 0

    def enqueue(self, item: T) -> None:
        """Add an item at the tail."""
        node = Node(item)
        if self._tail is None:
            self._head = node
        else:
            self._tail.next = node
        self._tail = node
        self._length += 1

    def dequeue(self) -> T:
        """Remove and return the item at the head."""
        node = self._head
        if node is None:
            raise IndexError("dequeue from an empty queue")
        self._head = node.next
        if self._head is None:
            self._tail = None
        self._length -= 1
        return node.item

    def peek(self) -> T:
        """The item at the head, which stays in the queue."""
        if self._head is None:
            raise IndexError("peek at an empty queue")
        return self._head.item

    def is_empty(self) -> bool:
        return self._head is None

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        """Visit the items from head to tail, without removing them."""
        node = self._head
        while node is not None:
            yield node.item
            node = node.next
