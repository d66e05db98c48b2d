"""The launcher's three small pictures, drawn on real Boards with each app's own sprites."""

from __future__ import annotations

import tkinter as tk

from coursework.core.geometry import Coordinate, Direction
from coursework.daleks import sprites as daleks
from coursework.grid.board import Board
from coursework.grid.look import Look
from coursework.grid.shapes import Sprite, placed
from coursework.robot import sprites as robot
from coursework.rooms import sprites as rooms
from coursework.ui.palettes import Palette

NORTH, SOUTH, EAST, WEST = Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST


class Preview(Board):
    """A still picture. Each letter of `LAYOUT` stands for the sprite that `cast` gives it."""

    LAYOUT: tuple[str, ...]

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, len(self.LAYOUT), len(self.LAYOUT[0]), smallest=4)
        self.set_scenery(self._look)
        self.restyle()

    def cast(self, palette: Palette) -> dict[str, Sprite]:
        raise NotImplementedError

    def restyle(self) -> None:
        self._looks = {letter: Look(sprite) for letter, sprite in self.cast(self.palette).items()}
        super().restyle()

    def _look(self, square: Coordinate) -> Look | None:
        return self._looks.get(self.LAYOUT[square.row][square.col])


class RobotPreview(Preview):
    LAYOUT = ("s┐   X ", " │     ", " │     ", "X└─R X ", " X     ")

    def cast(self, palette: Palette) -> dict[str, Sprite]:
        def trail(*ways: Direction) -> Sprite:
            return robot.trail(palette.soft_accent, ways)

        return {
            "X": robot.obstacle(palette.solid),
            "s": trail(EAST) + robot.dot(palette.accent),
            "R": trail(WEST) + robot.ROBOT,
            "│": trail(NORTH, SOUTH),
            "─": trail(EAST, WEST),
            "┐": trail(WEST, SOUTH),
            "└": trail(NORTH, EAST),
        }


class DaleksPreview(Preview):
    LAYOUT = ("d      ", "     s ", "   D   ", " w     ", "      d")

    def cast(self, palette: Palette) -> dict[str, Sprite]:
        self.set_shades(*daleks.FLOOR)
        return {"D": daleks.DOCTOR, "d": daleks.DALEK, "s": daleks.SPEEDY, "w": daleks.WRECK}


class RoomsPreview(Preview):
    LAYOUT = ("<M>", "<+>", "[^]")

    def cast(self, palette: Palette) -> dict[str, Sprite]:
        def room(floor: str, *doors: Direction) -> Sprite:
            return rooms.room(floor, palette.solid, 2, doors, palette.soft_solid)

        self.set_shades(palette.card, palette.card)
        nugget = placed(rooms.NUGGET, 50, 50, 0.4)
        return {
            "<": room(palette.warning_wash, EAST) + nugget,
            ">": room(palette.warning_wash, WEST) + nugget,
            "M": room(palette.shade, SOUTH, EAST, WEST) + placed(rooms.MINER, 50, 50, 0.66),
            "+": room(palette.shade, NORTH, SOUTH, EAST, WEST),
            "^": room(palette.shade, NORTH, EAST, WEST),
            "[": room(palette.card, EAST),
            "]": room(palette.card, WEST),
        }
