"""Python variable names for rooms: "Dr. Ward's Office" becomes `ward_office`.

This teaches making a guarantee by construction. A plain name has no digits, and any other name
ends in its room's number, so no two can be the same.
"""

from __future__ import annotations

import builtins
import keyword
import re
from collections import Counter
from unicodedata import normalize

from coursework.rooms.plan import Plan

MOST_WORDS = 3
LONGEST = 24
FILLERS = {"dr", "prof", "mr", "mrs", "ms", "the", "of", "s"}  # "s" is what is left of "Ward's"
TAKEN = {*keyword.kwlist, *dir(builtins), "room", "rooms"}  # the log uses the last two itself


def variable_names(plan: Plan) -> dict[int, str]:
    """A different identifier for each room, by room number."""
    stems = {number: stem_of(room.name) for number, room in plan.rooms.items()}
    uses = Counter(stems.values())
    return {
        number: stem if uses[stem] == 1 and stem not in TAKEN else f"{stem}_{number}"
        for number, stem in stems.items()
    }


def stem_of(name: str) -> str:
    """A name's first words in a to z, which any student can type, or "room" if it has none."""
    unaccented = re.sub("[\u0300-\u036f]", "", normalize("NFKD", name).casefold())
    words = [word for word in re.findall("[a-z]+", unaccented) if word not in FILLERS]
    return "_".join(words[:MOST_WORDS])[:LONGEST].rstrip("_") or "room"
