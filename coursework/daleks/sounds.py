"""The game's sound effects, as notes for the synthesiser."""

from __future__ import annotations

from coursework.daleks.rules import TELEPORTS, Outcome
from coursework.daleks.turn import Turn
from coursework.ui.sound import Effect, Note

STEP = (Note(330, 290, 0.04),)
REFUSED = (Note(180, 170, 0.07), Note(150, 140, 0.1))
CRASH = (Note(140, 45, 0.25, noise=0.65),)
TELEPORT = (Note(300, 1200, 0.14), Note(1200, 500, 0.14))
CLEARED = tuple(Note(pitch, pitch, 0.1) for pitch in (523, 659, 784, 1047))
CAPTURED = (Note(900, 700, 0.12, noise=0.3), Note(500, 70, 0.5, noise=0.2))


def sound_of(turn: Turn) -> Effect:
    """The sound of the most important thing that happened."""
    if turn.outcome is not Outcome.PLAYING:
        return CLEARED if turn.outcome is Outcome.CLEARED else CAPTURED
    if turn.action in TELEPORTS:
        return TELEPORT
    return CRASH if turn.points else STEP
