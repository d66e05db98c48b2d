import unittest

from coursework.core.scenes import Scene, Step


def add_one(items):
    items.append(len(items))
    return items


class SceneTest(unittest.TestCase):
    def test_each_state_is_played_afresh(self):
        adding, talking = Step("Add", add_one, add_one), Step("Look", add_one)
        scene = Scene("Lists", list, (talking, adding, talking, adding))
        states = [scene.state_at(index) for index in (3, 2, 1, 0)]
        self.assertEqual(states, [[0, 1], [0], [0], []])
