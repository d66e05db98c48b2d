import random

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.robot.reading.board import BoardFile, parse_world
from coursework.robot.world import World
from tests.support import FolderTest

ROWS = ("__X_", "X___", "_XX_")
CLEAN = "\n".join(ROWS)


class AcceptedTest(FolderTest):
    def assert_reads(self, text, rows=ROWS, titles=()):
        world, remarks = parse_world(text)
        self.assertEqual(world, World(rows))
        self.assertEqual([(remark.line, remark.text) for remark in remarks.first], list(titles))

    def test_blank_lines_and_spaces_around_lines(self):
        self.assert_reads("\n \n  __X_ \n\n\tX___\n,,,\n_XX_\n\n")

    def test_lower_case_and_separators(self):
        for separator in "", " ", "\t", ",", ";", ", ", "\xa0", '","':
            self.assert_reads("\n".join(separator.join(row.lower()) for row in ROWS))

    def test_blank_columns_beside_the_board_are_a_margin(self):
        self.assert_reads("\n".join(f",,{','.join(row)},," for row in ROWS))

    def test_the_robot_as_pasted_from_the_output(self):
        self.assert_reads("O" + CLEAN[1:])
        self.assert_reads("O", ("_",))

    def test_a_title_is_skipped_and_reported(self):
        for title in "My board", "Maze", "Xmas maze", "board_2", "10 x 10":
            self.assert_reads(f"\n{title}\n{CLEAN}", titles=[(2, title)])

    def test_any_rectangle(self):
        for height, width in (1, 1), (1, 1000), (1000, 1), (1000, 1000):
            world = World.blank(height, width)
            self.assert_reads(world.text, world.rows)

    def test_every_world_reads_back(self):
        dice = random.Random(1)
        for _ in range(100):
            height, width = dice.randint(1, 5), dice.randint(1, 5)
            cells = "_" + "".join(dice.choices("_X", k=height * width - 1))
            rows = tuple(cells[row * width :][:width] for row in range(height))
            self.assert_reads(World(rows).text, rows)


class SavedTest(FolderTest):
    def test_only_the_painted_squares_change(self):
        text = 'My maze,,\n\n"O","x","_"\n,,\n _; _; x \n\n'
        board = BoardFile(*parse_world(text), text)
        self.assertEqual(board.text(), text)
        world = board.world.with_square(Coordinate(0, 2), "X").with_square(Coordinate(1, 2), "_")
        self.assertEqual(
            board._replace(world=world).text(), 'My maze,,\n\n"O","x","X"\n,,\n _; _; _ \n\n'
        )

    def test_a_new_board_is_plain(self):
        self.assertEqual(BoardFile(World(ROWS)).text(), CLEAN + "\n")


class RefusedTest(FolderTest):
    def assert_refused(self, text, line, column, cause):
        error = self.refusal(parse_world, text)
        self.assertEqual((error.line, error.column), (line, column))
        self.assertIn(cause, error.cause)

    def test_a_ragged_row_is_the_odd_one_out(self):
        self.assert_refused("___\n____\n____", 1, 4, "has 3 squares, but the board is 4 wide")
        self.assert_refused("_ _\n\n_ _ X\n_ _", 3, 5, "has 3 squares, but the board is 2 wide")

    def test_an_unknown_character(self):
        self.assert_refused("_, _\n_, #", 2, 4, "'#' is not a square")
        self.assert_refused("__\nO_", 2, 1, "'O' is not a square")

    def test_an_obstacle_on_the_start(self):
        self.assert_refused("\n x_\n__", 2, 2, "cannot be an obstacle")

    def test_an_empty_board(self):
        for text in "", "\n \n", ",,\n":
            self.assert_refused(text, 1, 1, "The board is empty")

    def test_a_blank_cell_in_a_spreadsheet(self):
        for text, line, column in (
            ("_,,X\n_,X,", 1, 3),
            (",_,X\n_,_,", 1, 1),
            ("_,_,\n,_,X", 1, 5),
            (",X\n_,", 1, 1),
            ("Maze;;\n;_;_\n;;X;_", 3, 2),
            ("\t_\tX\n_\t_\t", 1, 1),
            ("_\t\tX\n_\tX\t", 1, 3),
            ('"_","","X"\n"_","X",""', 1, 7),
        ):
            with self.subTest(text):
                self.assert_refused(text, line, column, "This cell is blank")

    def test_no_blank_cell_ever_shifts_a_square(self):
        dice = random.Random(2)
        for _ in range(300):
            grid = [dice.choices(["_", "X", ""], (4, 1, 2), k=3) for _ in range(3)]
            try:
                world, _ = parse_world("\n".join(map(dice.choice(",;").join, grid)))
            except InputError:
                continue
            columns = zip(*filter(any, grid), strict=True)
            rows = zip(*filter(any, columns), strict=True)
            self.assertEqual([tuple(row) for row in world.rows], list(rows))

    def test_a_row_with_typos_is_never_a_title(self):
        for row in "_-X_", "__Y_", "0_X_", "--X-", "....", "ooXo", "__X", "_a_X_", "-----":
            self.assertEqual(self.refusal(parse_world, f"{row}\n{CLEAN}").line, 1, row)

    def test_past_the_limit(self):
        self.assert_refused("_\n" * 1001, 1001, None, "1000×1000")
        self.assert_refused("_" * 1001, 1, None, "1000×1000")
