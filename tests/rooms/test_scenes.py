import unittest

from coursework.rooms.room import Room
from coursework.rooms.scenes import SCENES, start

LESSON = ("coursework/rooms/room.py", "coursework/rooms/lab.py", "coursework/rooms/quest.py")


def output(explorer):
    return explorer.log.entries[-1].output


def answers(explorer):
    return {room.current_room.number for room in explorer.rooms.values()}


# For each step: some words of its caption, and a test that they are true.
CLAIMS = (
    (
        ("three rooms", lambda it: list(map(type, it.rooms.values())) == [Room] * 3),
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
        ("not a copy", lambda it: it.selected is it.rooms[243]),
        ("back to the office", lambda it: it.selected.east is it.rooms[245]),
        ("Rename", lambda it: it.log.entries[-1].source == 'hallway.name = "Gallery"'),
        ("new name", lambda it: it.selected.west.name == "Gallery"),
        ("is -1", lambda it: it.selected.north is None and "north -1" in str(it.selected)),
    ),
    (
        ("Hallway", lambda it: vars(Room)["current_room"] is it.rooms[243]),
        ("Novick", lambda it: Room.current_room is it.rooms[244]),
        ("the same", lambda it: answers(it) == {244}),
        (
            "no Room object has changed",
            lambda it: (
                answers(it) == {245} and it.all_rooms_text() == start().explorer.all_rooms_text()
            ),
        ),
    ),
)


class ScenesTest(unittest.TestCase):
    def test_every_caption_is_true(self):
        for scene, claims in zip(SCENES, CLAIMS, strict=True):
            for index, (step, (words, holds)) in enumerate(zip(scene.steps, claims, strict=True)):
                with self.subTest(step.caption):
                    self.assertIn(words, step.caption)
                    self.assertTrue(holds(scene.state_at(index).explorer))

    def test_every_step_marks_a_line_of_the_lesson(self):
        for scene in SCENES:
            for slide in scene.slides:
                listing = scene.listing_on(slide, scene.state_on(slide))
                self.assertIn(listing.title, LESSON)
                self.assertTrue(slide.is_asking or listing.just_ran or listing.chosen)
