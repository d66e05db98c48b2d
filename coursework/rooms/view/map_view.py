"""A building's plan, drawn on the Board: one square a room."""

from __future__ import annotations

import tkinter as tk
from typing import NamedTuple

from coursework.core.geometry import COMPASS, Coordinate, Direction
from coursework.grid.board import Board
from coursework.grid.look import Look, Text
from coursework.grid.shapes import Sprite, cross, placed
from coursework.rooms import sprites
from coursework.rooms.narrator import Narrator
from coursework.rooms.plans.plan import Layout, RoomPlan
from coursework.ui.look.theme import line_height
from coursework.ui.widgets.basic import Label

# The smallest that a room is drawn, in lines of text: in a building that might be seen whole, and
# in one that has to scroll anyway.
WHOLE_BUILDING, CLOSE_UP = 4.4, 6
LONGEST_SHOWN_WHOLE = 6  # rooms


class MapState(NamedTuple):
    layout: Layout
    standing_in: int
    selected: int | None = None
    narrator: Narrator | None = None  # in a quest, only what the player has seen is drawn
    editing: bool = False  # there is a margin round the building, for new rooms
    is_over: bool = False  # the end of a quest reveals every room

    @property
    def margin(self) -> int:
        return 1 if self.editing else 0

    def is_a_step_from(self, old: MapState) -> bool:
        """Has the player gone next door, with nothing else changed but the selection?"""
        moved = old._replace(standing_in=self.standing_in, selected=self.selected)
        return self == moved and self.standing_in in old.layout.rooms[old.standing_in].doors


class MapView(Board):
    def __init__(self, parent: tk.Misc, state: MapState) -> None:
        super().__init__(parent, 1, 1)
        self.shown = state
        self.miner = self.put_piece(Coordinate(0, 0), sprites.STANDING_MINER)
        Label(self, "N ↑", "Quiet").grid(row=0, column=1, sticky="n")
        self.set_scenery(self._look)
        self.resize(state.layout.rows, state.layout.cols)
        self.scroll_to(self.square_of(state.standing_in))
        self.restyle()

    def show(self, state: MapState) -> None:
        old, self.shown = self.shown, state
        layout = state.layout
        self.resize(layout.rows + 2 * state.margin, layout.cols + 2 * state.margin)
        if (layout.rows, layout.cols) != (old.layout.rows, old.layout.cols):
            self.restyle()

        standing = self.square_of(state.standing_in)
        if state.is_a_step_from(old):
            self.refresh(standing, *map(standing.step, COMPASS))  # all that a step can reveal
            if old.selected is not None:
                self.refresh(self.square_of(old.selected))
            self.move_piece(self.miner, standing)
            self.scroll_to(standing)
        else:
            self.refresh()
            self.move_piece(self.miner, standing, seconds=0)
            if state != old:
                self.scroll_to(
                    standing if state.selected is None else self.square_of(state.selected)
                )
        self._show_references()

    def square_of(self, number: int) -> Coordinate:
        row, col = self.shown.layout.squares[number]
        return Coordinate(row + self.shown.margin, col + self.shown.margin)

    def room_on(self, square: Coordinate) -> RoomPlan | None:
        margin = self.shown.margin
        return self.shown.layout.room_at(Coordinate(square.row - margin, square.col - margin))

    def way_to(self, square: Coordinate) -> Direction | None:
        """The side of the selected room that a square is on, if it is next to it."""
        if self.shown.selected is None:
            return None
        selected = self.square_of(self.shown.selected)
        return next((way for way in COMPASS if selected.step(way) == square), None)

    def restyle(self) -> None:
        self._colours = self.palette
        could_fit = max(self.shown.layout.rows, self.shown.layout.cols) <= LONGEST_SHOWN_WHOLE
        self.smallest = round((WHOLE_BUILDING if could_fit else CLOSE_UP) * line_height(self))
        self.set_shades(self._colours.card, self._colours.card)

    def _show_references(self) -> None:
        """An arrow from the selected Room to each Room that it refers to."""
        layout, selected = self.shown.layout, self.shown.selected
        self.remove_lines()
        if selected is not None and not self.shown.editing:
            start = self.square_of(selected)
            for way in doors_of(layout.rooms[selected]):
                self.draw_line(start, start.step(way), self._colours.accent, arrow=True)

    def _look(self, square: Coordinate) -> Look | None:
        room, narrator, colours = self.room_on(square), self.shown.narrator, self._colours
        if room is None:
            if self.shown.editing and self.way_to(square):
                space = sprites.room(colours.card, colours.border, 1.2, (), colours.card)
                return Look(space, texts=(Text("+", colours.accent),))
            return None
        if narrator is None or self.shown.is_over or narrator.has_visited(room.number):
            return self._known(room)
        if narrator.has_seen(room.number):
            doors = tuple(
                way for way, other in doors_of(room).items() if narrator.has_visited(other)
            )
            unknown = sprites.room(colours.window, colours.border, 1.2, doors, colours.soft_solid)
            return Look(unknown, texts=(Text("?", colours.quiet, size=28),))
        return None

    def _known(self, room: RoomPlan) -> Look:
        colours, doors = self._colours, tuple(doors_of(room))
        floor = colours.shade if len(doors) > 1 else colours.card
        floor = colours.warning_wash if room.research_area else floor
        wall = (colours.accent, 3) if room.number == self.shown.selected else (colours.solid, 1.2)
        sprite = sprites.room(floor, *wall, doors, colours.soft_solid)
        if room.research_area:
            sprite += placed(self._badge(room), 81, 20, 0.16)
        texts = [
            Text(str(room.number), colours.quiet, 13, 10, size=11, anchor="nw"),
            Text(room.name, colours.text, 50, 38, size=12, anchor="n", room=54, width=78),
        ]
        if room.number == self.shown.layout.plan.entrance:
            texts.append(Text("IN", colours.success, 13, 23, size=11, anchor="nw"))
        return Look(sprite, texts=tuple(texts))

    def _badge(self, office: RoomPlan) -> Sprite:
        narrator = self.shown.narrator
        if narrator is None or narrator.rooms[office.number] in narrator.quest.tries_left:
            return sprites.NUGGET
        if narrator.rooms[office.number] in narrator.quest.won:
            return sprites.tick(self._colours.success)
        return cross(self._colours.error, 32, 18)


def doors_of(room: RoomPlan) -> dict[Direction, int]:
    return {way: other for way in COMPASS if (other := room.through_door(way)) is not None}
