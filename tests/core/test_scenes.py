import unittest

from coursework.core.scenes import Scene, Step, line_with, listing_of


def add_one(items):
    items.append(len(items))
    return items


class SceneTest(unittest.TestCase):
    def test_each_state_is_played_afresh(self):
        adding, talking = Step("Add", add_one, add_one), Step("Look", add_one)
        scene = Scene("Lists", list, (talking, adding, talking, adding))
        states = [scene.state_at(index) for index in (3, 2, 1, 0)]
        self.assertEqual(states, [[0, 1], [0], [0], []])

    def test_a_question_has_a_slide_of_its_own_before_its_step_is_played(self):
        step = Step("Add", add_one, add_one, "list", "append", "What is added?")
        scene = Scene("Lists", list, (step, Step("Look", add_one, line="return")))
        self.assertEqual([scene.state_on(slide) for slide in scene.slides], [[], [0], [0]])
        self.assertEqual(
            [scene.subjects_on(slide) for slide in scene.slides], [["list"], ["list"], ["board"]]
        )
        asking, revealing, talking = (scene.listing_on(slide, []) for slide in scene.slides)
        first = add_one.__code__.co_firstlineno
        self.assertEqual(asking, listing_of(add_one))
        self.assertEqual((revealing.just_ran, talking.chosen), (first + 1, first + 2))

    def test_a_step_must_quote_exactly_one_line(self):
        for piece, count in (("items", 3), ("pop", 0)):
            with self.assertRaisesRegex(ValueError, f"in {count} lines"):
                line_with(piece, listing_of(add_one))
