"""What each caption claims does happen."""

import unittest

from coursework.robot.scenes import SCENES


def states(title):
    scene = next(scene for scene in SCENES if scene.title == title)
    return [scene.state_at(index) for index in range(len(scene.steps))]


def waiting(state):
    return "".join(command.name[0] for command in state.run.script.commands[state.cursor :])


class ScenesTest(unittest.TestCase):
    def test_first_in_first_out(self):
        steps = states("First in, first out")
        self.assertEqual(list(map(waiting, steps)), ["DDRRU", "DRRU", "RRU", "U", ""])
        self.assertFalse(steps[-1].has_crashed)

    def test_queue_against_stack(self):
        steps = states("Queue against stack, on the board")
        self.assertEqual(list(map(waiting, steps)), ["DDRDR", "", "DDRDR", "RDRDD", "DRDD", "RDD"])
        self.assertEqual((steps[1].robot, steps[1].has_crashed), ((3, 2), False))
        self.assertEqual((steps[3].number_of(0), steps[4].robot), (4, (0, 1)))
        self.assertTrue(steps[5].has_crashed)

    def test_hitting_an_obstacle(self):
        steps = states("Hitting an obstacle")
        self.assertEqual([step.has_crashed for step in steps], [False, False, True, True])
        self.assertEqual([step.robot for step in steps[1:]], [(0, 2)] * 3)
        self.assertIn("obstacle at row 0, column 3", steps[2].run.crash_cause)
        self.assertEqual(waiting(steps[3]), "DD")

    def test_leaving_the_board(self):
        _, before, crash, _ = states("Leaving the board")
        self.assertEqual((before.robot, waiting(before)[0]), ((1, 0), "L"))
        self.assertEqual((crash.has_crashed, crash.run.crash_square), (True, (1, -1)))

    def test_invalid_lines(self):
        steps = states("Invalid lines")
        script = steps[0].run.script
        self.assertEqual((script.text.count("\n"), list(script.lines)), (6, [1, 5, 6]))
        self.assertEqual([remark.line for remark in script.ignored.first], [2, 4])
        self.assertEqual([step.cursor for step in steps], [0, 0, 1, 2])

    def test_breadth_first_search(self):
        steps = states("Breadth-first search")
        search = steps[0].search
        queues = [
            {search.square(number) for number in range(step.explored, search.found[step.explored])}
            for step in steps
        ]
        self.assertEqual(queues[:3], [{(0, 0)}, {(0, 1), (1, 0)}, {(0, 2), (2, 0)}])
        self.assertEqual(queues[3], {(3, 2), (2, 2), (1, 3)})
        self.assertFalse(steps[4].is_searching)
        self.assertEqual((steps[4].run.moves, steps[4].run.square_after(7)), (7, (3, 4)))
