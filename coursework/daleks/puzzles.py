"""The puzzles: fixed positions that can be cleared with no teleport, and how to solve them."""

from __future__ import annotations

from collections import deque
from functools import cache
from pathlib import Path
from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.daleks.rules import Action, Outcome, Position, moves_from, take_turn


class Puzzle(NamedTuple):
    number: int  # counted from 1
    name: str
    advice: str
    par: int  # the fewest moves that solve it
    start: Position
    corners: tuple[Coordinate, Coordinate]  # of the part of the board that it needs


@cache
def all_puzzles() -> list[Puzzle]:
    text = Path(__file__).with_name("puzzles.txt").read_text(encoding="utf-8")
    _explanation, *blocks = text.split("\n\n")
    return [read_puzzle(number, block) for number, block in enumerate(blocks, 1)]


def read_puzzle(number: int, block: str) -> Puzzle:
    name, advice, figures, *rows = block.splitlines()
    par, top, left = (int(word) for word in figures.split() if word.isdigit())
    letters = {
        Coordinate(row, col): letter
        for row, line in enumerate(rows, top)
        for col, letter in enumerate(line, left)
    }
    (doctor,), daleks, speedy, wrecks = (
        frozenset(square for square in letters if letters[square] == letter) for letter in "Hmc#"
    )
    start = Position(doctor, daleks, speedy, wrecks)
    return Puzzle(number, name, advice, par, start, (min(letters), max(letters)))


def shortest_solution(start: Position) -> list[Action] | None:
    """Search breadth first. The magnets only ever gain on Hex, so the positions soon run out."""
    routes: dict[Position, list[Action]] = {start: []}
    waiting = deque([start])
    while waiting:
        position = waiting.popleft()
        for move, square in moves_from(position.doctor).items():
            after = take_turn(position, square)
            if after.outcome is Outcome.CLEARED:
                return [*routes[position], move]
            if after.outcome is Outcome.PLAYING and after not in routes:
                routes[after] = [*routes[position], move]
                waiting.append(after)
    return None
