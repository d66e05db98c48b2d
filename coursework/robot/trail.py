"""Where the robot has been, at any moment of a run.

Noting when the robot first crossed each border between two squares is enough. The trail through a
square is then four look-ups, whether the run has had ten steps or a million.
"""

from __future__ import annotations

from array import array

from coursework.core.geometry import Coordinate, Direction
from coursework.core.jobs import BATCH, Job
from coursework.robot.simulation import Run

NEVER = 2**31 - 1


class Trail:
    def __init__(self, height: int, width: int) -> None:
        # The step that first crossed each square's north border, and its west border.
        self.north = [array("i", [NEVER]) * width for _ in range(height + 1)]
        self.west = [array("i", [NEVER]) * (width + 1) for _ in range(height)]

    def ways_out(self, square: Coordinate, steps: int) -> tuple[Direction, ...]:
        """The sides of a square that the robot has crossed after this many steps."""
        row, col = square
        ways: tuple[Direction, ...] = ()
        if self.north[row][col] <= steps:
            ways += (Direction.NORTH,)
        if self.north[row + 1][col] <= steps:
            ways += (Direction.SOUTH,)
        if self.west[row][col] <= steps:
            ways += (Direction.WEST,)
        if self.west[row][col + 1] <= steps:
            ways += (Direction.EAST,)
        return ways


def trace(run: Run) -> Job[Trail]:
    trail = Trail(run.world.height, run.world.width)
    rows, cols = run.rows, run.cols
    for step in range(run.moves, 0, -1):  # backwards, so that the earliest crossing is kept
        row, col, from_row, from_col = rows[step], cols[step], rows[step - 1], cols[step - 1]
        if row == from_row:
            trail.west[row][max(col, from_col)] = step
        else:
            trail.north[max(row, from_row)][col] = step
        if step % BATCH == 0:
            yield 1 - step / run.moves
    return trail
