"""What each demo's captions say is what its objects do. Their fit is in test_projector.py."""

from coursework.probe.snapshot import Ref
from coursework.robot.bench.scenes import SCENES as QUEUE_SCENES
from coursework.rooms.bench.scenes import SCENES as ROOM_SCENES
from tests.support import FolderTest

SCENES = {scene.title: scene for scene in (*QUEUE_SCENES, *ROOM_SCENES)}


class DemoTest(FolderTest):
    def at(self, title, words):
        """The picture of the one step whose caption has these words."""
        scene = SCENES[title]
        (index,) = [n for n, step in enumerate(scene.steps) if words in step.caption]
        cue = scene.state_at(index)
        self.listing, self.picture = cue.listings[cue.at], cue.pictures[cue.at]
        return self.picture

    def follow(self, path):
        now = self.picture.now
        name, *fields = path.split(".")
        value = (now.variables | (now.frames[-1].variables if now.frames else {}))[name]
        for field in fields:
            value = now.objects[value.id].fields[field]
        return value

    def assert_holds(self, expected):
        self.assertEqual({path: self.follow(path) for path in expected}, expected)

    def test_every_demo_asks_the_class_and_every_answer_changes_the_picture_or_the_line(self):
        for title, scene in SCENES.items():
            cue = scene.start()
            views = list(zip((picture.now for picture in cue.pictures), cue.listings, strict=True))
            asked = [index for index, step in enumerate(scene.steps) if step.question]
            self.assertTrue(asked, title)
            for index in asked:
                self.assertNotEqual(views[index], views[index + 1], title)

    def test_enqueue_links_the_node_before_it_moves_the_tail(self):
        self.at("Enqueue, line by line", "old last node now points")
        self.assert_holds({"queue._tail.item": "Right", "queue._tail.next.item": "Up"})
        self.at("Enqueue, line by line", "tail moves on")
        self.assert_holds({"queue._tail.item": "Up", "queue._length": 2})

    def test_dequeue_loses_the_node_only_when_it_returns(self):
        self.assertFalse(self.at("Dequeue, line by line", "head moves on").lost)
        self.assert_holds({"queue._head.item": "Right", "node.item": "Down"})
        self.assertEqual(len(self.at("Dequeue, line by line", "frees it").lost), 1)
        self.at("Dequeue, line by line", "when it was new")
        self.assert_holds({"queue._head": None, "queue._tail": None, "queue._length": 0})

    def test_a_queue_and_a_stack_give_opposite_ends(self):
        self.at("Queue against stack, as objects", "last in, first out")
        self.assert_holds({"from_queue": "Down", "from_stack": "Up"})

    def test_the_stale_tail_ends_in_an_exception(self):
        self.at("The stale tail", "is stale")
        self.assert_holds({"queue._head": None, "queue._tail.item": "Down"})
        self.at("The stale tail", "It fails")
        self.assert_holds({"queue._head": None, "queue._length": 1})
        self.assertIsNotNone(self.listing.failed)

    def test_an_object_starts_with_no_fields_and_gets_its_name_last(self):
        now = self.at("Constructing an object", "empty object").now
        self.assertEqual((now.objects[self.follow("self").id].fields, now.variables), ({}, {}))
        self.assertFalse(self.at("Constructing an object", "They are gone").now.frames)
        self.assert_holds({"lab._number": 245, "lab._nuggets": 15})

    def test_two_names_share_one_object_until_a_constructor_makes_another(self):
        title = "Two names for one object"
        self.assertEqual(len(self.at(title, "They do").now.objects), 1)
        self.assert_holds({"a._nuggets": 99, "same": True})
        self.at(title, "now False")
        self.assert_holds({"a._nuggets": 99, "b._nuggets": 15, "same": False})
        old = self.follow("a")
        self.assertEqual(list(map(Ref, self.at(title, "frees it").lost)), [old])
