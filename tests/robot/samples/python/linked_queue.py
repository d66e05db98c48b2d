"""A queue made of linked nodes."""


class Node:
    def __init__(self, item):
        self.item = item
        self.next = None


class LinkedQueue:
    def __init__(self):
        self.head = None
        self.tail = None
        self.count = 0

    def enqueue(self, item):
        node = Node(item)
        if self.tail is None:
            self.head = node
        else:
            self.tail.next = node
        self.tail = node
        self.count += 1

    def dequeue(self):
        if self.head is None:
            return None
        item = self.head.item
        self.head = self.head.next
        if self.head is None:
            self.tail = None
        self.count -= 1
        return item

    def peek(self):
        return None if self.head is None else self.head.item

    def is_empty(self):
        return self.head is None

    def size(self):
        return self.count
