import random

SIZE = 20


class Doctor:
    """Hex, whom the player moves."""

    def __init__(self, row, col):
        self.row = row
        self.col = col

    def get_row(self):
        return self.row

    def get_col(self):
        return self.col

    def move(self, row, col):
        if abs(row - self.row) > 1 or abs(col - self.col) > 1:
            row, col = random.randrange(SIZE), random.randrange(SIZE)
        self.row, self.col = row, col
