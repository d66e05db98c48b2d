"""Seeded inputs of any size, written into the current folder."""

import json
import random
from pathlib import Path

from coursework.core.geometry import Coordinate
from coursework.robot.commands import Command, file_text


def robot_files(side, count, seed=11):
    """A long wander that never crashes, on a board where half the other squares are obstacles."""
    dice, square, visited, commands = random.Random(seed), Coordinate(0, 0), {(0, 0)}, []
    while len(commands) < count:
        command = dice.choice(list(Command))
        for _ in range(min(dice.randint(1, 1 + side // 25), count - len(commands))):
            if square.step(command.direction).is_within(side, side):
                square = square.step(command.direction)
                visited.add(square)
                commands.append(command)
    rows = (
        "".join("_" if (row, col) in visited or dice.random() < 0.5 else "X" for col in range(side))
        for row in range(side)
    )
    board, script = Path(f"board-{side}-{count}.txt"), Path(f"commands-{side}-{count}.txt")
    board.write_text("\n".join(rows))
    script.write_text(file_text(commands))
    return board, script


def building_file(rows, cols):
    """Rooms in a block, each with a door to the one before it in its row and in its column."""
    rooms = [
        {
            "number": number,
            "name": f"Seminar Room {number}",
            "west": number - 1 if number % cols else -1,
            "north": max(number - cols, -1),
        }
        for number in range(rows * cols)
    ]
    path = Path(f"building-{rows}-{cols}.json")
    path.write_text(json.dumps({"version": 1, "name": "Block", "entrance": 0, "rooms": rooms}))
    return path
