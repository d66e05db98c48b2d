"""A tiny assignment, a counter, on which marking is tested without any of the apps."""

import csv
import io
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from coursework import cli
from coursework.marking.assignment import Assignment, Part, Rubric
from coursework.marking.builds import builds
from coursework.marking.checks import Check, Wrong, check
from coursework.marking.commands import add_assignment_commands
from coursework.marking.results import Replay

RIGHT = """\
class Counter:
    def __init__(self):
        self.count = 0

    def add(self, amount):
        self.count += amount
        return self.count

    def clear(self):
        self.count = 0
"""
FORGETS = RIGHT.replace("+=", "=")
RAISES = RIGHT.replace(
    "def clear(self):\n        self.count = 0", "def clear(self):\n        1 / 0"
)
BROKEN = RIGHT.replace("amount):", "amount)")
NO_CLEAR = RIGHT.replace("clear", "wipe")


def new_counter(work):
    return work.probe.new(work.probe.find_class("Counter"), name="counter")


def adds_twice(amount):
    def run(work):
        counter = new_counter(work)
        counter.call("add", amount)
        if (total := counter.call("add", amount)) != 2 * amount:
            raise Wrong(
                "the count is forgotten",
                did=f"add({amount}), add({amount})",
                expected=str(2 * amount),
                happened=str(total),
                likely="It uses = where it needs +=.",
                replay=Replay("bench", {"amount": amount}),
                output=f"count: {total}\n",
            )

    return run


@check("clears")
def clears(work):
    """A counter can be cleared."""
    new_counter(work).call("clear")


def checks(seed):
    small = Check("adds-small", "Small amounts add up", adds_twice(seed + 1))
    return [builds, small, Check("adds-large", "Large amounts add up", adds_twice(1000)), clears]


TOY = Assignment(
    app="toy",
    title="Counter",
    checks=checks,
    rubric=Rubric((Part("Adding", 7, ("adds-*",)), Part("Clearing", 3, ("clears",))), ("builds",)),
    columns={"Builds": ("builds",), "Adds": ("adds-*",), "Clears": ("clears",)},
    starter=Path("starter"),
    viewers={"bench": "toy.view.show"},
)


def install(test, assignment=TOY):
    """Make "toy" an app until a test ends. Gives its viewer, which only records its calls."""

    def add_commands(parser):
        add_assignment_commands(parser.add_subparsers(required=True), "toy")

    viewer = mock.Mock()
    modules = {
        "coursework.toy.checks.assignment": SimpleNamespace(ASSIGNMENT=assignment),
        "coursework.toy.cli": SimpleNamespace(add_commands=add_commands),
        "coursework.toy.view": SimpleNamespace(show=viewer),
    }
    sys.modules.update(modules)
    for name in modules:
        test.addCleanup(sys.modules.pop, name, None)
    test.enter(mock.patch.dict(cli.APPS, toy="a counter"))
    return viewer


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write_files(folder, files):
    for name, content in files.items():
        path = Path(folder, name)
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(folder)


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def read_marks(folder):
    with open(Path(folder, "marks.csv"), encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}
