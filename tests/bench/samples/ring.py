class RingQueue:
    """A circular buffer, whose methods have other names."""

    def __init__(self, capacity=6):
        self.slots = [None] * capacity
        self.front = 0
        self.count = 0

    def add(self, item):
        self.slots[(self.front + self.count) % len(self.slots)] = item
        self.count += 1

    def remove(self):
        item, self.slots[self.front] = self.slots[self.front], None
        self.front = (self.front + 1) % len(self.slots)
        self.count -= 1
        return item
