"""The nine moves, laid out as on a keypad, with the keys that make each one."""

from coursework.daleks.rules import Action

KEYPAD = {
    Action.NORTH_WEST: ("Keypad 7", "q"),
    Action.NORTH: ("Keypad 8", "w", "Up"),
    Action.NORTH_EAST: ("Keypad 9", "e"),
    Action.WEST: ("Keypad 4", "a", "Left"),
    Action.WAIT: ("Keypad 5", "s"),
    Action.EAST: ("Keypad 6", "d", "Right"),
    Action.SOUTH_WEST: ("Keypad 1", "z"),
    Action.SOUTH: ("Keypad 2", "x", "Down"),
    Action.SOUTH_EAST: ("Keypad 3", "c"),
}


def pad_label(move: Action, is_allowed: bool) -> str:
    arrow = move.direction.arrow if move.direction else "•"
    return f"{arrow if is_allowed else '×'}  {KEYPAD[move][0][-1]}"
