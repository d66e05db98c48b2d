"""The game's sound effects, as notes for the synthesiser: small pieces of steel on a bench."""

from __future__ import annotations

from coursework.daleks.rules import TELEPORTS, Outcome
from coursework.daleks.turn import Turn
from coursework.ui.sound import Effect, Note

CLICK = (Note(1900, 1500, 0.022, noise=0.35),)
KNOCKS = (Note(240, 200, 0.05, noise=0.2), Note(210, 170, 0.06, noise=0.2))  # a refusal
CLACK = (Note(1250, 900, 0.03, noise=0.6), Note(820, 640, 0.08, noise=0.45))
PING = (Note(1760, 1760, 0.05), Note(2349, 2349, 0.24))
# Hex snaps on to a magnet, and rattles to a stop.
RATTLE = CLACK + tuple(Note(700 - 60 * n, 500 - 50 * n, 0.13 - 0.018 * n, 0.4) for n in range(6))
TUNE = tuple(
    Note(hertz, hertz, seconds)
    for hertz, seconds in (
        (880, 0.07),
        (740, 0.07),
        (988, 0.14),
        (659, 0.07),
        (1109, 0.07),
        (1175, 0.3),
    )
)


def sound_of(turn: Turn) -> Effect:
    """The sound of the most important thing that happened."""
    if turn.outcome is not Outcome.PLAYING:
        return TUNE if turn.outcome is Outcome.CLEARED else RATTLE
    if turn.action in TELEPORTS:
        return PING
    return CLACK if turn.points else CLICK
