"""The keys that take a turn. The nine moves are in the order of a keypad."""

from coursework.daleks.rules import Action

KEYPAD = {
    Action.NORTH_WEST: ("Keypad 7", "Position q"),
    Action.NORTH: ("Keypad 8", "Position w", "Up"),
    Action.NORTH_EAST: ("Keypad 9", "Position e"),
    Action.WEST: ("Keypad 4", "Position a", "Left"),
    Action.WAIT: ("Keypad 5", "Position s"),
    Action.EAST: ("Keypad 6", "Position d", "Right"),
    Action.SOUTH_WEST: ("Keypad 1", "Position z"),
    Action.SOUTH: ("Keypad 2", "Position x", "Down"),
    Action.SOUTH_EAST: ("Keypad 3", "Position c"),
}
KEYS = {
    **KEYPAD,
    Action.SAFE_TELEPORT: ("asterisk", "f"),
    Action.TELEPORT: ("slash", "t"),
    Action.LAST_STAND: ("plus", "l"),
}
