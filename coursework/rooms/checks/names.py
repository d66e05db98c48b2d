"""What a name in a student's Room class probably stands for. The brief fixes none of them."""

from __future__ import annotations

import re
from collections.abc import Iterable

ATTRIBUTES = ("number", "name", "research area", "nuggets")
SIDES = ("north", "south", "east", "west")
INITIALS = {side[0]: side for side in SIDES}
FILLER = re.compile(r"get|set|to|room|rm|adj\w*|neighbou?r|num(ber)?|no|door|exit")
QUIZ = re.compile(r"quiz|check|guess|^answer|^is (right|correct)")
OTHER_WORK = re.compile(r"^to ?str|play|main$|print|display|show|^run|^start|hash|clone|equals")

# The first that matches wins, so "numNuggets" is the nuggets and "researchName" the area.
ROLES = {
    **{side: side for side in SIDES},
    "current": r"\bcur|current",
    "doors": r"neighb|\badj|exit|door|connect|link",
    "nuggets": r"nug|gold|reward|award|prize|point|score|coin|treasure",
    "research area": r"research|area|topic|subject|field|answer|interest|special|expert",
    "": r"prof|owner|teacher|count|total|rooms",  # a professor's name, or the number of rooms
    "name": r"name|title|label",
    "number": r"num|\b(no|nr|nbr|id)\b",
}


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def role_of(name: str) -> str:
    """A key of ROLES, which is "" if the name says nothing."""
    words = " ".join(words_of(name))
    return next((role for role, pattern in ROLES.items() if re.search(pattern, words)), "")


def roles_of(names: Iterable[str]) -> dict[str, str]:
    """The role of each name. A lone "n" means north only in the company of "s", "e" and "w"."""
    cores = {name: "".join(w for w in words_of(name) if not FILLER.fullmatch(w)) for name in names}
    initials = INITIALS if INITIALS.keys() <= set(cores.values()) else {}
    return {name: initials.get(core) or role_of(name) for name, core in cores.items()}


def is_quiz(name: str) -> bool:
    return not starts_with(("get", "set"), name) and bool(QUIZ.search(" ".join(words_of(name))))


def could_get_or_set(name: str) -> bool:
    """False for a method that plainly does other work, and so is not tried in search of one."""
    is_other_work = is_quiz(name) or OTHER_WORK.search(" ".join(words_of(name)))
    return starts_with(("get", "set"), name) or not is_other_work


def starts_with(verb: str | tuple[str, ...], name: str) -> bool:
    return name.lower().startswith(verb)
