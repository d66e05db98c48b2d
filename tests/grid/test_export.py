import string
import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

from tests.gui import GuiTest, need_windows

need_windows()

import tkinter as tk

from coursework.core.geometry import Coordinate, Direction
from coursework.grid.board import Board
from coursework.grid.export import files, lettering
from coursework.grid.export.action import save_picture_action
from coursework.grid.export.outlines import Bounds, clipped, dashes
from coursework.grid.export.picture import MARGIN, Words, picture_of
from coursework.grid.shapes import box, disc
from coursework.ui.shell.work_window import WorkWindow

SVG = "{http://www.w3.org/2000/svg}"


class Easel(WorkWindow):
    NAME = "Easel"

    def __init__(self, desktop, make):
        super().__init__(desktop)
        self.subject = make(self.body)
        self.subject.pack(fill="both", expand=True)
        self.add_menus([save_picture_action(self.shell, self.subject, "board")])


class Png:
    def __init__(self, path):
        data = Path(path).read_bytes()
        self.width, self.height = struct.unpack(">II", data[16:24])
        self.pixels = zlib.decompress(data[data.index(b"IDAT") + 4 : -16])

    def colour_at(self, x, y):
        start = int(y) * (4 * self.width + 1) + 1 + 4 * int(x)
        return "#" + self.pixels[start : start + 3].hex()


class ExportTest(GuiTest):
    def board(self, rows=2, cols=3, **options):
        return self.use(
            Easel(self.desktop, lambda body: Board(body, rows, cols, **options))
        ).subject

    def canvas(self):
        return self.use(Easel(self.desktop, lambda body: tk.Canvas(body, bg="white"))).subject

    def save(self, name):
        self.pick_files(Path(name).absolute())
        self.choose("File", "Save picture…")
        self.wait_for(lambda: not self.window.shell.has_job)
        return self.window.shell.notice[0]

    def small_pngs(self):
        self.addCleanup(setattr, files, "LONGER_SIDE", files.LONGER_SIDE)
        files.LONGER_SIDE = 1  # which leaves a picture at its size on the screen

    def words(self, widget):
        return [mark for mark in picture_of(widget).marks if isinstance(mark, Words)]

    def test_a_png_is_as_wide_as_a_slide_and_has_every_layer_of_the_board(self):
        board = self.board()
        board.set_shades("#101010", "#202020")
        board.colour_square(Coordinate(0, 2), "yellow")
        board.put_peg(Coordinate(1, 0), "blue")
        board.put_piece(Coordinate(1, 1), (disc("red", 50, 50, 30),))
        board.label_square(Coordinate(1, 2), "|", "#00FF00")
        self.assertEqual(self.save("b.PNG"), "Saved b.PNG.")
        png, size = Png("b.PNG"), board.view.size
        self.assertEqual(png.width, 1920)
        scale = png.width / (3 * size + 2 * MARGIN)
        middles = [
            board.view.centre_of(Coordinate(row, col)) for row in (0, 1) for col in (0, 1, 2)
        ]
        self.assertEqual(
            [png.colour_at((x + MARGIN) * scale, (y + MARGIN) * scale) for x, y in middles],
            ["#101010", "#202020", "#ffff00", "#0000ff", "#ff0000", "#00ff00"],
        )

    def test_a_picture_can_have_more_colours_than_a_sprite(self):
        self.small_pngs()
        board = self.board(18, 18)
        for number in range(18 * 18):
            board.colour_square(Coordinate(*divmod(number, 18)), f"#{number:06x}")
        self.save("heat.png")
        x, y = board.view.centre_of(Coordinate(17, 17))
        self.assertEqual(Png("heat.png").colour_at(x + MARGIN, y + MARGIN), f"#{323:06x}")

    def test_an_svg_keeps_any_text_as_text_and_a_png_refuses_what_it_cannot_letter(self):
        self.canvas().create_text(99, 50, text='<李> & "x"\x07')
        self.save("d.svg")
        texts = [each.text for each in ElementTree.parse("d.svg").iter(f"{SVG}text")]
        self.assertEqual(texts, ['<李> & "x" '])
        self.assertRegex(self.save("d.png"), "no “李”.*\\.svg")
        self.assertIn(".png or .svg", self.save("d.jpg"))
        self.assertFalse(Path("d.png").exists() or Path("d.jpg").exists())

    def test_text_is_broken_into_the_lines_that_tk_made(self):
        canvas = self.canvas()
        item = canvas.create_text(200, 99, text="mmmm mmmm", justify="center")
        left, _, right, _ = canvas.bbox(item)
        canvas.itemconfigure(item, width=right - left + 2, text="mmmm mmmm mm\n\nend")
        first, second, last = self.words(canvas)
        self.assertEqual((first.text, second.text, last.text), ("mmmm mmmm", "mm", "end"))
        self.assertGreater(second.x, first.x)
        self.assertEqual(last.y - second.y, 2 * (second.y - first.y))

    def test_a_canvas_is_saved_whole_without_its_hidden_items(self):
        self.small_pngs()
        canvas = self.canvas()
        canvas.create_rectangle(0, 0, 40, 40, fill="red", width=0)
        canvas.create_rectangle(0, 0, 40, 40, fill="black", state="hidden")
        canvas.create_oval(1500, 0, 1540, 40, fill="blue", width=0)
        canvas.create_line(60, 20, 200, 20, arrow="last", arrowshape=(20, 20, 15), fill="#00ff00")
        self.save("wide.png")
        png = Png("wide.png")
        colours = [png.colour_at(x + MARGIN, 14 + MARGIN) for x in (20, 100, 184, 1520)]
        self.assertEqual(colours, ["#ff0000", "#ffffff", "#00ff00", "#0000ff"])

    def test_a_scrolled_board_gives_what_is_in_view_with_its_numbers(self):
        board = self.board(500, 500, numbered=True)
        board.put_piece(Coordinate(0, 0), (disc("#123456", 50, 50, 30),))
        board.scroll_to(Coordinate(300, 400))
        self.assertLessEqual({"300", "400"}, {words.text for words in self.words(board)})
        bounds, marks = picture_of(board)
        self.assertNotIn("#123456", [mark.colour for mark in marks])
        for shape in (mark for mark in marks if not isinstance(mark, Words)):
            self.assertTrue(bounds.holds(Bounds.of(shape.corners, shape.radius)), shape)

    def test_the_font_has_ascii_accents_and_the_arrows_and_each_stays_in_its_place(self):
        arrows = "".join(way.arrow for way in Direction)
        wanted = string.printable[:95] + "éÅñçőŁșệ·…×’" + arrows
        for character in (wanted + "".join(lettering.GLYPHS)).replace(" ", ""):
            self.assertTrue(lettering.can_letter(character), character)
        for character in wanted.replace(" ", ""):
            shapes = lettering.lettered(Words(character, "", 0, 0, (60,), 100, "", False, False))
            ink = Bounds.of(point for shape in shapes for point in shape.corners)
            self.assertTrue(Bounds(0, -100, 60, 25).holds(ink), character)
        for glyph in lettering.GLYPHS.values():
            self.assertRegex(glyph, r"^(~?([0-8][0-9A-D])+( |$))*$")

    def test_clipping_and_dashes(self):
        (half,) = clipped([box("", -5, 0, 5, 5), disc("", 50, 50, 3)], Bounds(0, 0, 10, 10))
        self.assertEqual(Bounds.of(half.corners), (0, 0, 5, 5))
        inked = list(dashes([(0, 0), (8, 0), (8, 4)], (4, 2)))
        self.assertEqual(inked[:3], [((0, 0), (4, 0)), ((6, 0), (8, 0)), ((8, 0), (8, 2))])
