"""Whose file is this? How Canvas, Blackboard and Moodle name what students hand in."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from typing import NamedTuple

MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<original>.*))?")
# The word before the date is "attempt" only in English.
BLACKBOARD = re.compile(
    r"(?P<head>.+?_.+?)_[^_]+_(?P<date>\d{4}(?:-\d\d){5})(?:_(?P<original>.+)|\.txt)"
)
CANVAS = (
    r"(?:(?P<name>.*?)_)??(?P<late>LATE_|(?<=_)late_)?(?P<id>anon_[A-Za-z0-9]+|{number})_"
    r"(?:(?P<file>{number})_(?P<original>.+)|(?P<typed>(?:text|link)\.html))"
)
# A name can end in a number, as "team_2" does, so long numbers are the likelier ids.
CANVAS_LONG_IDS = re.compile(CANVAS.format(number=r"[1-9]\d{2,}"))
CANVAS_ANY_IDS = re.compile(CANVAS.format(number=r"\d+"))
ARCHIVES = (".zip", ".tar.gz", ".tgz", ".tar", ".rar", ".7z")


class Owner(NamedTuple):
    """What a name at the top of a download says."""

    key: str  # the same for all of one student's files, and for nobody else's
    name: str
    id: str
    original: str  # the name that the student gave it; "" if it is only the site's folder
    late: bool = False
    attempt: str = ""  # later attempts sort later
    is_receipt: bool = False


def owners_of(files: Collection[str], folders: Collection[str]) -> dict[str, Owner]:
    """The owner of each name that has one. Any folder or archive is somebody's."""
    names = [*files, *folders]
    owners = {name: plain_owner(name) for name in files if name.lower().endswith(ARCHIVES)}
    owners |= {name: Owner(name, name, "", "") for name in folders}
    return owners | canvas_owners(names) | blackboard_owners(names) | moodle_owners(names)


def plain_owner(archive: str) -> Owner:
    suffix = next(suffix for suffix in ARCHIVES if archive.lower().endswith(suffix))
    return Owner(archive, archive[: -len(suffix)], "", archive)


def moodle_owners(names: Collection[str]) -> dict[str, Owner]:
    return {
        name: Owner(f"moodle/{found['id']}", found["name"], found["id"], found["original"] or "")
        for name in names
        if (found := MOODLE.fullmatch(name))
    }


def blackboard_owners(names: Collection[str]) -> dict[str, Owner]:
    matches = {name: found for name in names if (found := BLACKBOARD.fullmatch(name))}
    # Both the assignment and a username may hold underscores, but only the first is shared.
    shared = os.path.commonprefix([found["head"] for found in matches.values()])  # noqa: RUF071
    owners = {}
    for name, found in matches.items():
        user, original = found["head"][shared.rfind("_") + 1 :], found["original"] or ""
        key = f"blackboard/{found['head']}"
        owners[name] = Owner(key, user, user, original, False, found["date"], not original)
    return owners


def read_receipt(text: str) -> tuple[str, str] | None:
    """The full name and the username, from a first line such as "Name: Full Name (username)"."""
    found = re.match(r"[^:\n]+: *(.+?) *\(([^()\n]+)\)\s*$", text, re.MULTILINE)
    return (found[1], found[2]) if found else None


def canvas_owners(names: Collection[str]) -> dict[str, Owner]:
    patterns = [CANVAS_ANY_IDS]
    if 2 * sum(bool(CANVAS_LONG_IDS.fullmatch(name)) for name in names) > len(names):
        patterns.insert(0, CANVAS_LONG_IDS)
    matches = {
        name: found
        for pattern in reversed(patterns)
        for name in names
        if (found := pattern.fullmatch(name))
    }
    if not is_canvas(matches):
        return {}
    return {
        name: Owner(
            f"canvas/{found['name']}/{found['id']}",
            found["name"] or found["id"],
            found["id"].removeprefix("anon_"),
            found["original"] or found["typed"],
            bool(found["late"]),
        )
        for name, found in matches.items()
    }


def is_canvas(matches: dict[str, re.Match[str]]) -> bool:
    """Names such as hw_4_1_a.zip and hw_4_1_b.zip fit by chance, and would merge a class."""
    people = {(found["name"], found["id"]) for found in matches.values()}
    whole_works = {
        name.removesuffix(".zip"): (found["name"], found["id"], found["file"])
        for name, found in matches.items()
        if name.lower().endswith(ARCHIVES) or "." not in name
    }
    # Canvas numbers every file, and a class is rarely one student who sent several zips.
    is_numbered = len(set(whole_works.values())) == len(whole_works)
    return is_numbered and (len(people) > 1 or len(whole_works) < 2)


def count_people(names: Collection[str]) -> int:
    """How many students these names are sure to come from."""
    canvas = [name for name in names if CANVAS_LONG_IDS.fullmatch(name)]
    code = [name for name in canvas if name.lower().endswith((".java", ".py", ".zip"))]
    owners = canvas_owners(code) | blackboard_owners(names) | moodle_owners(names)
    return len({owner.key for owner in owners.values()})
