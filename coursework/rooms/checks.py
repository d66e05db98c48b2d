"""What makes a valid number, name, research area or count of nuggets.

This teaches writing a rule once: Room's mutators, the file reader and the map editor all call
these functions. Each returns the value to store, or raises TypeError or ValueError with the reason.
"""

import re

HIGHEST_NUMBER = 999_999
MOST_NUGGETS = 1_000_000
LONGEST_TEXT = 80

# Control characters, line breaks, and halves of characters that no file can hold. This is kinder
# than str.isprintable, which also refuses the joiners and no-break spaces that many scripts need.
UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def checked_number(number: object) -> int:
    return checked_whole_number("number", number, HIGHEST_NUMBER)


def checked_name(name: object) -> str:
    text = checked_text("name", name)
    if not text:
        raise ValueError("name must not be empty")
    return text


def checked_research_area(research_area: object) -> str:
    """An empty research area is valid: it is what a room without a professor has."""
    return checked_text("research_area", research_area)


def checked_nuggets(nuggets: object) -> int:
    return checked_whole_number("nuggets", nuggets, MOST_NUGGETS)


def checked_whole_number(attribute: str, value: object, highest: int) -> int:
    if not isinstance(value, int) or isinstance(value, bool):  # to Python, True is an int
        raise TypeError(f"{attribute} must be a whole number")
    if not 0 <= value <= highest:
        raise ValueError(f"{attribute} must be from 0 to {highest:,}")
    return value


def checked_text(attribute: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{attribute} must be text")
    text = value.strip()
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"{attribute} must be at most {LONGEST_TEXT} characters long")
    if UNSHOWABLE.search(text):
        raise ValueError(f"{attribute} must be one line, without control characters")
    return text


def number_or_text(typed: str) -> int | str:
    """The whole number typed in a field. Anything else stays text, for a check to refuse."""
    try:
        return int(re.sub(r"(?<=\d),(?=\d{3}\b)", "", typed))  # 1,000 is how we print it too
    except ValueError:
        return typed
