import sys
from collections import deque


class Queue:
    def __init__(self):
        self.__items = deque()

    def enqueue(self, item):
        self.__items.append(item)

    def dequeue(self):
        return self.__items.popleft()

    def show(self):
        for item in self.__items:
            print(item)

    def spin(self):
        self.spins = 0
        while True:
            self.spins += 1

    def ask(self):
        return input("Go on? ")

    def leave(self):
        sys.exit(1)

    def dive(self):
        self.dive()
