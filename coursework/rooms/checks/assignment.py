"""The Room assignment: its checks, and a simple rubric, since the brief has none."""

from pathlib import Path

from coursework.marking.assignment import Assignment, Part, Rubric
from coursework.marking.builds import builds
from coursework.rooms.checks import attributes, relations

CHECKS = (
    builds,
    attributes.constructor,
    attributes.accessors,
    attributes.mutators,
    attributes.read_only_number,
    relations.neighbours,
    attributes.quiz_right,
    attributes.quiz_wrong,
    attributes.to_string,
    relations.current_room,
    relations.separate_objects,
)

RUBRIC = Rubric(
    parts=(
        Part("Constructor", 15, ("constructor", "separate-objects")),
        Part("Accessors", 15, ("accessors",)),
        Part("Mutators", 15, ("mutators", "read-only-number")),
        Part("Neighbours", 10, ("neighbours",)),
        Part("Quiz", 20, ("quiz-*",)),
        Part("Text", 15, ("to-string",)),
        Part("Current room", 10, ("current-room",)),
    ),
    zero_unless=("builds",),  # the brief gives no credit for code that does not compile
)

ASSIGNMENT = Assignment(
    app="rooms",
    title="Rooms",
    checks=lambda seed: CHECKS,
    rubric=RUBRIC,
    columns={
        "Builds": ("builds",),
        "Objects": ("constructor", "separate-objects", "current-room"),
        "Get, set": ("accessors", "mutators", "read-only-number"),
        "Doors": ("neighbours",),
        "Quiz": ("quiz-*",),
        "Text": ("to-string",),
    },
    starter=Path(__file__).parents[1] / "starter",
    viewers={"bench": "rooms.view.bench.show_check"},
)
