"""What the Room demos put on stage."""

from __future__ import annotations

import tkinter as tk

from coursework.core.geometry import COMPASS
from coursework.core.scenes import Scene
from coursework.rooms.room import Room
from coursework.rooms.scenes import SCENES, Lecture
from coursework.rooms.view.map_view import MapState, MapView
from coursework.ui.widgets.facts import Facts
from coursework.ui.widgets.stage import Demos, Subject

Rows = tuple[str, dict[str, str]]


class MapSubject(Subject[Lecture]):
    NEEDS = (15, 5)

    def __init__(self, parent: tk.Misc, scene: Scene[Lecture]) -> None:
        super().__init__(parent, scene)
        self.configure(style="Card.TFrame")
        self._selects = scene is not SCENES[-1]  # the class variable is about no one object
        self.board = MapView(self, self._map_state(scene.start()))
        self.board.pack(fill="both", expand=True)
        self.board.close_up(*self.board.shown.layout.numbers)

    def show(self, state: Lecture, animate: bool) -> None:
        self.board.show(self._map_state(state))

    def _map_state(self, lecture: Lecture) -> MapState:
        selected = lecture.explorer.selected.number if self._selects else None
        return MapState(lecture.explorer.layout, lecture.quest.room.number, selected)


class RoomSubject(Facts[Lecture]):
    def facts(self, state: Lecture) -> Rows:
        names = ("number", "name", "research_area", "nuggets")
        room = state.explorer.selected
        return heading(state), {name: str(getattr(room, name)) for name in names}


class NeighboursSubject(Facts[Lecture]):
    def facts(self, state: Lecture) -> Rows:
        room = state.explorer.selected
        return heading(state), {way.word: reference(room.neighbour(way)) for way in COMPASS}


class CallSubject(Facts[Lecture]):
    def facts(self, state: Lecture) -> Rows:
        call = state.explorer.log.entries[-1]
        return "Python", {">>>": call.source, **({"": call.output} if call.output else {})}


class ClassSubject(Facts[Lecture]):
    def facts(self, state: Lecture) -> Rows:
        return "class Room", {"current_room": reference(state.quest.room)}


class ObjectsSubject(Facts[Lecture]):
    def facts(self, state: Lecture) -> Rows:
        rooms, names = state.explorer.rooms, state.explorer.log.variables
        answers = {names[number]: reference(room.current_room) for number, room in rooms.items()}
        return "Each object's .current_room", answers


def heading(lecture: Lecture) -> str:
    return f"{lecture.explorer.log.variables[lecture.explorer.selected.number]} : Room"


def reference(room: Room | None) -> str:
    return "None (-1)" if room is None else f"→ {room.name}"


DEMOS = Demos(
    SCENES,
    {
        "map": MapSubject,
        "room": RoomSubject,
        "neighbours": NeighboursSubject,
        "call": CallSubject,
        "class": ClassSubject,
        "objects": ObjectsSubject,
    },
)
