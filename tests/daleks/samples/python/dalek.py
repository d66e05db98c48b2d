def sign(number):
    return (number > 0) - (number < 0)


class Dalek:
    """A magnet. This one leaves it to the turn to keep a crashed magnet still."""

    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.crashed = False

    def get_row(self):
        return self.row

    def get_col(self):
        return self.col

    def advance_towards(self, doctor):
        self.row += sign(doctor.get_row() - self.row)
        self.col += sign(doctor.get_col() - self.col)

    def crash(self):
        self.crashed = True

    def has_crashed(self):
        return self.crashed
