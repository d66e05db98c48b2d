import inspect
import unittest

from coursework.rooms.room import Room
from coursework.rooms.scenes import SCENES
from tests.rooms.test_log import doctest_failures


def output(explorer):
    return explorer.log.entries[-1].output


def values(explorer):
    return [str(room) for room in explorer.building.rooms.values()]


# For each step: some words of its caption, and a test that they are true.
CLAIMS = (
    (
        ("11 rooms", lambda it: list(map(type, it.building.rooms.values())) == [Room] * 11),
        ("15 nuggets", lambda it: it.selected.nuggets == 15),
        ("10 nuggets", lambda it: it.selected.nuggets == 10),
        ("earns 0", lambda it: output(it) == "0"),
        ("earns 15 in Dr. Ward", lambda it: output(it) == "15" and "Ward" in it.selected.name),
        ("describe itself", lambda it: output(it) == str(it.selected)),
    ),
    (
        ("15 nuggets", lambda it: it.selected.nuggets == 15),
        ("stores 25", lambda it: it.selected.nuggets == 25),
        ("still has 25", lambda it: "ValueError" in output(it) and it.selected.nuggets == 25),
        ("wrong type", lambda it: "TypeError" in output(it) and it.selected.nuggets == 25),
        ("AttributeError", lambda it: "AttributeError" in output(it) and it.selected.number == 245),
    ),
    (
        ("another Room", lambda it: isinstance(it.selected.west, Room)),
        ("not a copy", lambda it: it.selected is it.building.rooms[243]),
        ("back to the office", lambda it: it.selected is it.building.rooms[245]),
        ("Rename", lambda it: it.log.entries[-1].source == 'hallway_243.name = "Gallery"'),
        ("new name", lambda it: "Gallery" in output(it) == repr(it.building.rooms[245].west)),
        ("is -1", lambda it: it.selected.north is None and "north -1" in output(it)),
    ),
    (
        ("room 0", lambda it: vars(Room)["current_room"] is it.building.rooms[0]),
        ("Foyer", lambda it: Room.current_room.name == "Foyer"),
        (
            "still the Foyer",
            lambda it: it.selected.current_room.number == 241 != it.selected.number,
        ),
        (
            "No Room object has changed",
            lambda it: Room.current_room is it.selected and values(it) == values(SCENES[3].start()),
        ),
    ),
)


class ScenesTest(unittest.TestCase):
    def test_every_caption_is_true(self):
        for scene, claims in zip(SCENES, CLAIMS, strict=True):
            for index, (step, (words, holds)) in enumerate(zip(scene.steps, claims, strict=True)):
                with self.subTest(step.caption):
                    self.assertIn(words, step.caption)
                    self.assertTrue(holds(scene.state_at(index)))

    def test_the_code_fits_on_a_projector(self):
        for scene in SCENES:
            for step in scene.steps:
                self.assertLess(len(inspect.getsource(step.code).splitlines()), 25)

    def test_each_scene_leaves_a_passing_doctest(self):
        for scene in SCENES:
            self.assertEqual(doctest_failures(scene.state_at(len(scene.steps) - 1)), "")
