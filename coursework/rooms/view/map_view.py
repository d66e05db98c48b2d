"""A building's plan, drawn on the Board: one square a room."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, NamedTuple

from coursework.core.geometry import COMPASS, Coordinate, Direction
from coursework.grid.board import Board
from coursework.grid.look import Look, Text
from coursework.grid.shapes import Sprite, cross, placed
from coursework.rooms import sprites
from coursework.rooms.plan import Plan, RoomPlan
from coursework.rooms.quiz import Outcome
from coursework.ui.look.theme import line_height
from coursework.ui.widgets.basic import Label

if TYPE_CHECKING:
    from coursework.rooms.quest import Quest

# The smallest that a room is drawn, in lines of text: in a building that might be seen whole, and
# in one that has to scroll anyway.
WHOLE_BUILDING, CLOSE_UP = 4.4, 6
LONGEST_SHOWN_WHOLE = 6  # rooms


class Sight(NamedTuple):
    """What the map shows."""

    plan: Plan
    standing_in: int
    selected: int | None = None
    quest: Quest | None = None  # only what it has revealed can be seen
    editing: bool = False  # there is a margin round the building, for new rooms

    @property
    def margin(self) -> int:
        return 1 if self.editing else 0

    def is_a_step_from(self, old: Sight) -> bool:
        """Is the only difference that the player has gone next door?"""
        next_door = [old.plan.through_door(old.standing_in, way) for way in COMPASS]
        return self.standing_in in next_door and self == old._replace(standing_in=self.standing_in)


class MapView(Board):
    def __init__(self, parent: tk.Misc, sight: Sight) -> None:
        super().__init__(parent, 1, 1)
        self.sight = sight
        self.miner = self.put_piece(Coordinate(0, 0), sprites.STANDING_MINER)
        Label(self, "N ↑", "Quiet").grid(row=0, column=1, sticky="n")
        self.set_scenery(self._look)
        self.resize(sight.plan.rows, sight.plan.cols)
        self.scroll_to(self.square_of(sight.standing_in))
        self.restyle()

    def show(self, sight: Sight) -> None:
        old, self.sight = self.sight, sight
        plan = sight.plan
        self.resize(plan.rows + 2 * sight.margin, plan.cols + 2 * sight.margin)
        if (plan.rows, plan.cols) != (old.plan.rows, old.plan.cols):
            self.restyle()

        standing = self.square_of(sight.standing_in)
        if sight.is_a_step_from(old):
            self.refresh(standing, *map(standing.step, COMPASS))  # all that a step can reveal
            self.move_piece(self.miner, standing)
            self.scroll_to(standing)
        else:
            self.refresh()
            self.move_piece(self.miner, standing, seconds=0)
            if sight != old:
                self.scroll_to(
                    standing if sight.selected is None else self.square_of(sight.selected)
                )
        self._show_references()

    def square_of(self, number: int) -> Coordinate:
        row, col = self.sight.plan.squares[number]
        return Coordinate(row + self.sight.margin, col + self.sight.margin)

    def room_on(self, square: Coordinate) -> RoomPlan | None:
        margin = self.sight.margin
        return self.sight.plan.room_at(Coordinate(square.row - margin, square.col - margin))

    def way_to(self, square: Coordinate) -> Direction | None:
        """The side of the selected room that a square is on, if it is next to it."""
        if self.sight.selected is None:
            return None
        selected = self.square_of(self.sight.selected)
        return next((way for way in COMPASS if selected.step(way) == square), None)

    def restyle(self) -> None:
        self._colours = self.palette
        could_fit = max(self.sight.plan.rows, self.sight.plan.cols) <= LONGEST_SHOWN_WHOLE
        self.smallest = round((WHOLE_BUILDING if could_fit else CLOSE_UP) * line_height(self))
        self.set_shades(self._colours.card, self._colours.card)

    def _show_references(self) -> None:
        """An arrow from the selected Room to each Room that it refers to."""
        plan, _, selected, _, editing = self.sight
        self.remove_lines()
        if selected is not None and not editing:
            for way in COMPASS:
                if plan.through_door(selected, way) is not None:
                    start = self.square_of(selected)
                    self.draw_line(start, start.step(way), self._colours.accent, arrow=True)

    def _look(self, square: Coordinate) -> Look | None:
        room, quest, colours = self.room_on(square), self.sight.quest, self._colours
        if room is None:
            if self.sight.editing and self.way_to(square):
                space = sprites.room(colours.card, colours.border, 1.2, (), colours.card)
                return Look(space, texts=(Text("+", colours.accent),))
            return None
        if quest is None or room.number in quest.visited:
            return self._known(room)
        if room.number in quest.revealed:
            doors = self._doors(room, leading_to=quest.visited)
            unknown = sprites.room(colours.window, colours.border, 1.2, doors, colours.soft_solid)
            return Look(unknown, texts=(Text("?", colours.quiet, size=28),))
        return None

    def _known(self, room: RoomPlan) -> Look:
        colours, doors = self._colours, self._doors(room)
        floor = colours.shade if len(doors) > 1 else colours.card
        floor = colours.warning_wash if room.research_area else floor
        wall = (colours.accent, 3) if room.number == self.sight.selected else (colours.solid, 1.2)
        sprite = sprites.room(floor, *wall, doors, colours.soft_solid)
        if room.research_area:
            sprite += placed(self._badge(room), 80, 19, 0.16)
        texts = [
            Text(str(room.number), colours.quiet, 13, 10, size=11, anchor="nw"),
            Text(room.name, colours.text, 50, 27, size=12, anchor="n", room=62),
        ]
        if room.number == self.sight.plan.entrance:
            texts.append(Text("IN", colours.success, 13, 90, size=11, anchor="sw"))
        return Look(sprite, texts=tuple(texts))

    def _badge(self, office: RoomPlan) -> Sprite:
        quest = self.sight.quest
        outcome = Outcome.OPEN if quest is None else quest.quizzes[office.number].outcome
        if outcome is Outcome.OPEN:
            return sprites.NUGGET
        won = outcome is Outcome.WON
        return sprites.tick(self._colours.success) if won else cross(self._colours.error, 32, 18)

    def _doors(self, room: RoomPlan, leading_to: set[int] | None = None) -> tuple[Direction, ...]:
        beyond = {way: self.sight.plan.through_door(room.number, way) for way in COMPASS}
        return tuple(
            way
            for way, other in beyond.items()
            if other is not None and (leading_to is None or other in leading_to)
        )
