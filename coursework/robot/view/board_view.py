"""A place in a run, drawn on the Board."""

from __future__ import annotations

import tkinter as tk

from coursework.core.geometry import Coordinate
from coursework.grid.board import Board
from coursework.grid.drawing.pieces import Piece
from coursework.grid.look import Look
from coursework.grid.shapes import cross, frame, mix
from coursework.robot import sprites
from coursework.robot.editing.playback import Playback, playback_of
from coursework.robot.editing.recording import run_of
from coursework.robot.editing.solver import NOT_FOUND, Search
from coursework.robot.world import OBSTACLE, START, World

# Sizes of square, in pixels. A board that could never be seen whole starts in close-up.
ZOOMS = (8, 12, 16, 24, 32, 48, 64, 96)
WHOLE_BOARD, CLOSE_UP = 16, 48
LONGEST_SHOWN_WHOLE = 30  # squares
NOTHING_YET = playback_of(run_of(World.blank(1, 1), ""))


class BoardView(Board):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, 1, 1, numbered=True)
        self.robot = self.put_piece(START, sprites.ROBOT)
        self._zooms = [round(size * self.density) for size in ZOOMS]
        self._ghost: Piece | None = None
        self._chosen: Coordinate | None = None
        self._prepare(NOTHING_YET, NOTHING_YET.run.world)
        self.restyle()
        self.set_scenery(self._look)
        self.follow(self.robot)

    def show(
        self,
        playback: Playback,
        glide: float = 0,
        stroke: World | None = None,
        chosen: Coordinate | None = None,
    ) -> None:
        """A step takes `glide` seconds. `stroke` is a world that is still being painted."""
        world = stroke or playback.run.world
        old, old_world, old_crash = self.playback, self._world, self._crash
        is_same_run = (
            playback.run is old.run and world is old_world and playback.editing == old.editing
        )
        is_one_step = is_same_run and abs(playback.cursor - old.cursor) == 1
        self._prepare(playback, world)
        if is_one_step and self._crash == old_crash and not (old.search or playback.search):
            self.refresh(old.robot, playback.robot)
        elif playback is not old or world is not old_world:
            self.refresh()
        self._show_robot(glide if is_one_step else 0, is_new_run=playback.run is not old.run)
        if playback.search is not None and playback.explored != old.explored:
            self.scroll_to(
                playback.search.square(playback.explored) if playback.is_searching else START
            )
        self._show_ghost(playback.ghost_square)
        self._show_chosen(chosen)

    def zoom_in(self) -> None:
        self.smallest = min((z for z in self._zooms if z > self.view.size), default=self._zooms[-1])
        self.restyle()

    def zoom_out(self) -> None:
        """It stops when the whole board is in view."""
        self.smallest = max((z for z in self._zooms if z < self.view.size), default=self._zooms[0])
        self.restyle()

    def restyle(self) -> None:
        palette = self.palette
        self._obstacle = Look(sprites.obstacle(palette.solid))
        self._trail_colour = palette.soft_accent
        super().restyle()

    def _prepare(self, playback: Playback, world: World) -> None:
        """Work out once what the scenery will need for every square."""
        self.playback, self._world = playback, world
        self._trail_steps = playback.trail_steps
        crash_is_seen = playback.run.crashed and (playback.is_over or playback.editing)
        self._crash = playback.run.crash_square if crash_is_seen else None
        if (world.height, world.width) != (self.rows, self.cols):
            could_fit = max(world.height, world.width) <= LONGEST_SHOWN_WHOLE
            self.smallest = round((WHOLE_BOARD if could_fit else CLOSE_UP) * self.density)
            self.resize(world.height, world.width)

    def _look(self, square: Coordinate) -> Look | None:
        if self._world.rows[square.row][square.col] == OBSTACLE:
            if square == self._crash:
                return Look(sprites.obstacle("#C2362B") + cross("#FFFFFF", 16, 9))
            return self._obstacle
        ways = self.playback.trail.ways_out(square, self._trail_steps)
        look = Look(sprites.trail(self._trail_colour, ways)) if ways else None
        if square == START:
            look = Look(sprites.dot(self.palette.accent)).over(look)
        if self.playback.search is not None:
            look = self._searched(self.playback.search, square, look or Look())
        return look

    def _searched(self, search: Search, square: Coordinate, look: Look) -> Look | None:
        """Squares that have left the search's queue are tinted, and those in it have a frame."""
        number, explored = search.numbers[square.row][square.col], self.playback.explored
        if number != NOT_FOUND and number < search.found[explored]:
            palette = self.palette
            if number < explored:
                look = look._replace(colour=mix(palette.card, palette.accent, 0.2))
            elif self.playback.is_searching:
                look = Look(look.sprite + frame(palette.warning, 7), palette.warning_wash)
        if square == search.target:
            look = Look(sprites.flag(self.palette.success)).over(look)
        return look if any(look) else None

    def _show_robot(self, glide: float, is_new_run: bool) -> None:
        playback, run = self.playback, self.playback.run
        if playback.robot != self.robot.square:
            self.move_piece(self.robot, playback.robot, seconds=glide)
        elif is_new_run and not playback.editing:
            self.scroll_to(playback.robot)
        if playback.has_crashed:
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
                self.scroll_to(square)
            self._chosen = square
