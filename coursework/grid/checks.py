"""The slips that beginners make with a Board, each with an error that says what to write."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, get_args

from coursework.core.geometry import Coordinate, Direction
from coursework.grid.shapes import Shape, Sprite
from coursework.ui.look.theme import Tone

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

A_SQUARE = "A square is one value, written Coordinate(row, col)"
A_SPRITE = 'A sprite is a tuple of shapes, such as (disc("red", 50, 50, 30),)'
TONES = get_args(Tone)
LONGEST_WAIT = 60  # seconds. Anything longer was surely meant as milliseconds.
HEX_COLOURS: dict[str, str] = {}  # the names that Tk has already been asked about


def says_how_to_call(method: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Replace Python's complaint about the number of arguments with the call that would work."""

    @wraps(method)
    def call(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        try:
            return method(*arguments, **options)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:  # it came from further in
                raise
            names = parameters_of(method)[1:]
            usage = f"Write {method.__name__.replace('__init__', 'Board')}({', '.join(names)})."
            note = f" {A_SQUARE}." if names[0] in ("square", "start") else ""
            raise TypeError(f"{error}. {usage}{note}") from None

    return call


def parameters_of(function: Any) -> tuple[str, ...]:
    code = function.__code__
    return tuple(code.co_varnames[hasattr(function, "__self__") : code.co_argcount])


def plain_name(name: str) -> str:
    """What is left of a name without its style: colorSquare and colour_square give the same."""
    return name.lower().replace("_", "").replace("color", "colour")


def refuse_misspelling(name: str, known: Iterable[str]) -> None:
    if not name.startswith("_"):
        for right in known:
            if right != name and right[0] != "_" and plain_name(right) == plain_name(name):
                raise AttributeError(f"A Board has no {name}. Write {right}.")


def check_size(rows: object, cols: object) -> None:
    if not (isinstance(rows, int) and isinstance(cols, int)):
        raise TypeError(f"A board's rows and columns are whole numbers, not {rows!r} and {cols!r}.")
    if rows < 1 or cols < 1:
        raise ValueError("A board needs at least one row and one column.")


def as_square(square: Any) -> Coordinate:
    """A plain (row, col) will do too."""
    if type(square) is Coordinate and type(square.row) is type(square.col) is int:
        return square
    if isinstance(square, Direction):
        raise TypeError(f"{square} is not a square. Write square.step({square}).")
    if not isinstance(square, tuple | list) or len(square) != 2:
        raise TypeError(f"{A_SQUARE}, and not {square!r}.")
    for part in square:
        if isinstance(part, tuple | list):
            raise TypeError("Give the squares one by one, or put * in front of their list.")
        if not hasattr(part, "__round__") or part % 1:
            advice = "Divide with // instead of /" if isinstance(part, float) else "Use int()"
            raise TypeError(f"A row or column is a whole number, not {part!r}. {advice}.")
    return Coordinate(*map(int, square))


def on_board(square: object, rows: int, cols: int) -> Coordinate:
    square = as_square(square)
    if not square.is_within(rows, cols):
        raise ValueError(
            f"A {rows}×{cols} board has no {square}: its rows are 0 to {rows - 1} and its columns "
            f"0 to {cols - 1}. Test first with square.is_within({rows}, {cols})."
        )
    return square


def hex_colour(widget: tk.Misc, colour: object) -> str:
    """Any colour that Tk knows, such as "red", as "#RRGGBB"."""
    advice = 'Write a name such as "red" or "sky blue", or "#RRGGBB"'
    if not isinstance(colour, str):
        raise TypeError(f"{colour!r} is not a colour. {advice}.")
    if colour in HEX_COLOURS:
        return HEX_COLOURS[colour]
    if len(colour) == 7 and colour.rstrip("0123456789ABCDEFabcdef") == "#":
        return colour.lower()  # asking Tk would cost a trip to the display
    try:
        digits = "#" + bytes(part >> 8 for part in widget.winfo_rgb(colour)).hex()
    except tk.TclError:
        raise ValueError(f"There is no colour {colour!r}. {advice}.") from None
    if len(HEX_COLOURS) < 1000:  # a game that fades through colours must not fill the memory
        HEX_COLOURS[colour] = digits
    return digits


def with_hex_colours(widget: tk.Misc, sprite: object) -> Sprite:
    """A sprite as the rasteriser needs it, if it is a sprite."""
    if isinstance(sprite, Shape):
        raise TypeError(f"{A_SPRITE}. A tuple of one shape needs that last comma.")
    if isinstance(sprite, str):
        raise TypeError(f"{sprite!r} is not a sprite, but put_peg takes a colour. {A_SPRITE}.")
    if not isinstance(sprite, tuple) or not all(isinstance(each, Shape) for each in sprite):
        raise TypeError(f"{A_SPRITE}. Use round brackets, and commas between shapes.")
    shapes = []
    for colour, corners, radius in sprite:
        if not isinstance(colour, str):
            raise TypeError(f"A shape starts with its colour, and not with {colour!r}.")
        if not (corners and all(map(is_point, corners)) and isinstance(radius, int | float)):
            raise TypeError("A shape's measures are numbers, and its points are pairs: (50, 10).")
        shapes.append(Shape(hex_colour(widget, colour), corners, radius))
    return tuple(shapes)


def is_point(point: object) -> bool:
    if not isinstance(point, tuple) or len(point) != 2:
        return False
    return isinstance(point[0], int | float) and isinstance(point[1], int | float)


def as_text(text: object) -> str:
    """A number will do too, and None is no text."""
    if text is None:
        return ""
    if not isinstance(text, str | int | float):
        raise TypeError(f"{text!r} is not text. Use str() or an f-string.")
    return str(text)


def check_tone(tone: object) -> None:
    if tone not in TONES:
        raise ValueError(f"A message's tone is one of {', '.join(TONES)}, and not {tone!r}.")


def check_seconds(seconds: object) -> None:
    if not isinstance(seconds, int | float):
        raise TypeError(f"A time is a number of seconds, such as 0.5, and not {seconds!r}.")
    if not 0 <= seconds <= LONGEST_WAIT:
        raise ValueError(f"A time is in seconds, from 0 to {LONGEST_WAIT}: half a second is 0.5.")


def check_function(function: Any, user: str, *parameters: str) -> None:
    """Can `user` call the function, with exactly these arguments?"""
    if not callable(function):
        raise TypeError(
            f"{user} needs a function, and not {function!r}. Leave the () off the function's name."
        )
    if hasattr(function, "__code__") and not function.__code__.co_flags & 4:  # 4: it has *args
        own = ["self"] * hasattr(function, "__self__")
        most = function.__code__.co_argcount - len(own)
        if not most - len(function.__defaults__ or ()) <= len(parameters) <= most:
            name, wanted = function.__name__, ", ".join([*own, *parameters])
            start = f"lambda {wanted}".strip() if name == "<lambda>" else f"def {name}({wanted})"
            raise TypeError(f"{user} cannot call {name} with those parameters. Write {start}:")


def check_listener(listener: object, events: dict[str, tuple[str, ...]]) -> None:
    """`events` has the name and the parameters of each method that a listener may have."""
    heard = [event for event in events if hasattr(listener, event)]
    for event in heard:
        method = getattr(listener, event)
        if isinstance(listener, type) and "self" in parameters_of(method):
            name = listener.__name__
            raise TypeError(f"{name} is a class, and a listener is an object. Write {name}().")
        check_function(method, "The board", *events[event])
    meant = {spelling: event for event in events.keys() - heard for spelling in spellings(event)}
    for name in dir(listener):
        event = meant.get(plain_name(name), "")
        if event and not name.startswith("_") and is_for_the_board(getattr(listener, name)):
            raise TypeError(f"The board will never call the listener's {name}. Name it {event}.")
    if not heard:
        raise TypeError(
            "A listener is an object with a method square_clicked(self, square), or "
            f"key_pressed(self, key), and {listener!r} has neither."
        )


def spellings(event: str) -> set[str]:
    """The plain names that someone might give in place of the right one."""
    name = plain_name(event)
    return {name, name[:-2], name[:-3]}  # squareclick, squaredrag


def is_for_the_board(method: object) -> bool:
    """A method that takes an `event` is one that the program binds in Tk by itself."""
    return hasattr(method, "__code__") and parameters_of(method) not in (("event",), ("e",))
