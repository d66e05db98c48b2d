"""A moment of a run, drawn on the Board."""

from __future__ import annotations

import tkinter as tk

from coursework.core.geometry import Coordinate
from coursework.grid.board import Board
from coursework.grid.drawing.pieces import Piece
from coursework.grid.look import Look
from coursework.grid.shapes import cross, frame, mix
from coursework.robot import sprites
from coursework.robot.editing.solver import NOT_FOUND, Search
from coursework.robot.moment import Moment
from coursework.robot.world import OBSTACLE, START, World

# Sizes of square, in pixels. A board that could never be seen whole starts in close-up.
ZOOMS = (8, 12, 16, 24, 32, 48, 64, 96)
WHOLE_BOARD, CLOSE_UP = 16, 48
LONGEST_SHOWN_WHOLE = 30  # squares


class BoardView(Board):
    def __init__(self, parent: tk.Misc, moment: Moment) -> None:
        super().__init__(parent, 1, 1, numbered=True)
        self.robot = self.put_piece(START, sprites.ROBOT)
        self._ghost: Piece | None = None
        self._chosen: Coordinate | None = None
        self._take(moment, moment.run.world)
        self.restyle()
        self.set_scenery(self._look)
        self.follow(self.robot)

    def show(self, moment: Moment, world: World, chosen: Coordinate | None, glide: float) -> None:
        """`world` is the run's own, except in the middle of a stroke of the editor's brush."""
        old, old_world, old_crash = self.moment, self._world, self._crash
        is_same_run = moment.run is old.run and world is old_world and moment.editing == old.editing
        is_one_step = is_same_run and abs(moment.cursor - old.cursor) == 1
        self._take(moment, world)
        if is_one_step and self._crash == old_crash and not (old.search or moment.search):
            self.refresh(old.robot, moment.robot)
        elif moment is not old or world is not old_world:
            self.refresh()
        self._show_robot(glide if is_one_step else 0, is_new_run=moment.run is not old.run)
        if moment.search is not None and moment.explored != old.explored:
            self.scroll_to(moment.search.square(moment.explored) if moment.is_searching else START)
        self._show_ghost(moment.ghost)
        self._show_chosen(chosen)

    def zoom_in(self) -> None:
        self.smallest = min((size for size in ZOOMS if size > self.view.size), default=ZOOMS[-1])
        self.restyle()

    def zoom_out(self) -> None:
        """It stops when the whole board is in view."""
        self.smallest = max((size for size in ZOOMS if size < self.view.size), default=ZOOMS[0])
        self.restyle()

    def restyle(self) -> None:
        palette = self.palette
        self._obstacle = Look(sprites.obstacle(palette.solid))
        self._trail_colour = palette.soft_accent
        super().restyle()

    def _take(self, moment: Moment, world: World) -> None:
        """Work out once what the scenery will need for every square."""
        self.moment, self._world = moment, world
        self._trail_steps = moment.trail_steps
        crash_is_seen = moment.run.crashed and (moment.is_over or moment.editing)
        self._crash = moment.run.crash_square if crash_is_seen else None
        if (world.height, world.width) != (self.rows, self.cols):
            could_fit = max(world.height, world.width) <= LONGEST_SHOWN_WHOLE
            self.smallest = WHOLE_BOARD if could_fit else CLOSE_UP
            self.resize(world.height, world.width)

    def _look(self, square: Coordinate) -> Look | None:
        if self._world.rows[square.row][square.col] == OBSTACLE:
            if square == self._crash:
                return Look(sprites.obstacle("#C2362B") + cross("#FFFFFF", 16, 9))
            return self._obstacle
        ways = self.moment.trail.ways_out(square, self._trail_steps)
        look = Look(sprites.trail(self._trail_colour, ways)) if ways else None
        if square == START:
            look = Look(sprites.dot(self.palette.accent)).over(look)
        if self.moment.search is not None:
            look = self._searched(self.moment.search, square, look or Look())
        return look

    def _searched(self, search: Search, square: Coordinate, look: Look) -> Look | None:
        """Squares that have left the search's queue are tinted, and those in it have a frame."""
        number, explored = search.numbers[square.row][square.col], self.moment.explored
        if number != NOT_FOUND and number < search.found[explored]:
            palette = self.palette
            if number < explored:
                look = look._replace(colour=mix(palette.card, palette.accent, 0.2))
            elif self.moment.is_searching:
                look = Look(look.sprite + frame(palette.warning, 7), palette.warning_wash)
        if square == search.target:
            look = Look(sprites.flag(self.palette.success)).over(look)
        return look if any(look) else None

    def _show_robot(self, glide: float, is_new_run: bool) -> None:
        moment, run = self.moment, self.moment.run
        if moment.robot != self.robot.square:
            self.move_piece(self.robot, moment.robot, seconds=glide)
        elif is_new_run and not moment.editing:
            self.scroll_to(moment.robot)
        if moment.has_crashed:
            way = run.script.commands[run.moves].direction
            self.change_piece(self.robot, sprites.crashed_robot(way))
        else:
            self.change_piece(self.robot, sprites.ROBOT)

    def _show_ghost(self, square: Coordinate | None) -> None:
        if self._ghost is not None:
            self.remove_piece(self._ghost)
            self._ghost = None
        if square is not None and square != self.robot.square:
            self._ghost = self.put_piece(square, sprites.GHOST)

    def _show_chosen(self, square: Coordinate | None) -> None:
        if square != self._chosen:
            if self._chosen is not None and self._world.contains(self._chosen):
                self.mark_square(self._chosen, None)
            if square is not None:
                self.mark_square(square, frame(sprites.ORANGE, 8))
            self._chosen = square
