"""Plays every step of a window's demos on small projectors, and checks that it can be seen."""

import os
import tkinter as tk
from functools import partial
from unittest import mock

from coursework.grid.board import Board
from coursework.ui.look.theme import line_height
from coursework.ui.settings import TEXT_SIZES
from tests.gui import descendants

# Widths of screen and sizes of text. COURSEWORK_EVERY_SIZE=1 tries those in between as well.
PROJECTORS = [(1024, 100), (1024, 150), (1024, 200), (1366, 200)]
if os.environ.get("COURSEWORK_EVERY_SIZE"):
    PROJECTORS = [(width, size) for width in (1024, 1366) for size in TEXT_SIZES if size >= 100]
SMALLEST_SQUARE = 14  # pixels
SMALLEST_TEXT = 0.4  # of a line of normal text


def use_screen(test, width, height):
    screen = {"winfo_screenwidth": lambda _: width, "winfo_screenheight": lambda _: height}
    test.enter(mock.patch.multiple(tk.Misc, **screen))


def check_demos(test, kind):
    """`test` is a GuiTest, and `kind` makes a DemoWindow when it is given the desktop."""
    for scene in kind.scenes():
        for step in scene.steps:
            test.assertTrue(step.line or not step.code, f"no line is marked: {step.caption}")
    for width, percent in PROJECTORS:
        use_screen(test, width, 768)
        test.desktop.change_settings(test.desktop.settings._replace(text_size=percent))
        window = test.use(kind(test.desktop))
        for scene in window.scenes():
            window.attempt(partial(window.play_demo, scene))
            test.wait_for(partial(is_playing, window, scene))
            with test.subTest(scene.title, width=width, percent=percent):
                check_scene(test, window.demo, scene)
        test.assertLessEqual(window.winfo_width(), width)
        test.assertLess(window.winfo_height(), 700)
        window.destroy()


def is_playing(window, scene):
    return window.in_demo and window.demo.scene.title == scene.title and not window.shell.has_job


def check_scene(test, demo, scene):
    for index, slide in enumerate(scene.slides):
        test.assertEqual(demo.index, index)
        test.assertEqual(list(demo.stage.subjects), scene.subjects_on(slide))
        for key in ("c", "space"):  # so each slide is seen with the code and without it
            place = f"step {slide.step + 1}, {'with' if demo.stage.has_code else 'no'} code"
            check_stage(test, demo.stage, place)
            test.press(key)


def check_stage(test, stage, place):
    test.desktop.update()
    test.assert_nothing_is_clipped()
    for name, subject in stage.subjects.items():
        test.assertTrue(subject.winfo_viewable(), place)
        problems = list(what_is_cut_off(subject, stage))
        if problems:  # perhaps it was on its way in
            test.wait_until_idle()
            problems = list(what_is_cut_off(subject, stage))
        test.assertEqual(problems, [], f"{place}: the {name} is not whole")
    if stage.has_code:
        text = stage.code.text
        for row in stage.code.marked_lines[-1:]:
            for index in (f"{row}.0", f"{row}.end"):
                test.assertTrue(shows_line(text, index), f"{place}: the marked line is out of view")


def what_is_cut_off(subject, stage):
    widgets = [subject, *descendants(subject)]
    boards = [widget for widget in widgets if isinstance(widget, Board)]
    for widget in widgets:
        if not widget.winfo_viewable():
            if widget.winfo_manager() in ("pack", "grid") and widget.master.winfo_viewable():
                yield f"{widget} has no room at all"
        elif not is_inside(box_of(widget), box_of(stage if widget is subject else subject)):
            yield f"{widget} sticks out"
        elif isinstance(widget, Board):
            yield from board_problems(widget)
        elif isinstance(widget, tk.Text) and not shows_all_its_text(widget):
            yield f"{widget} scrolls"
        elif isinstance(widget, tk.Canvas):
            yield from canvas_problems(widget, any(is_part(widget, board) for board in boards))


def board_problems(board):
    view, area = board.view, board.wanted_area
    for axis, wanted in ((view.down, area.rows), (view.across, area.cols)):
        start, end = wanted.start * axis.size, wanted.stop * axis.size
        if start < axis.offset or end > axis.offset + axis.length:
            yield f"the board does not show all of {area}"
    if view.size < SMALLEST_SQUARE:
        yield f"the squares have shrunk to {view.size} pixels"


def canvas_problems(canvas, is_on_a_board):
    words = [item for item in canvas.find_all() if canvas.type(item) == "text"]
    if is_on_a_board:
        texts = (canvas.itemcget(item, "text") for item in words)
        yield from (f"{text!r} is cut short" for text in texts if text.endswith("…"))
        return
    left, top, slack = canvas.canvasx(0), canvas.canvasy(0), 3  # Tk's bounds are generous
    right, bottom = left + canvas.winfo_width(), top + canvas.winfo_height()
    drawn = canvas.bbox("all")
    if drawn is None:
        yield f"{canvas} is empty"
    elif not is_inside(drawn, (left - slack, top - slack, right + slack, bottom + slack)):
        yield f"{canvas} has drawn {drawn} in {(left, top, right, bottom)}"
    smallest = max(11, SMALLEST_TEXT * line_height(canvas))
    for item in words:
        if line_height(canvas, canvas.itemcget(item, "font")) < smallest:
            yield f"{canvas.itemcget(item, 'text')!r} is too small to read"


def shows_line(text, index):
    line, margin = text.dlineinfo(index), text.winfo_pixels(text["pady"])
    return line and line[1] >= margin and line[1] + line[4] <= text.winfo_height() - margin


def shows_all_its_text(text):
    return shows_line(text, "1.0") and shows_line(text, "end - 1 char")


def is_part(widget, whole):
    return str(widget).startswith(f"{whole}.")


def box_of(widget):
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    return x, y, x + widget.winfo_width(), y + widget.winfo_height()


def is_inside(inner, outer):
    left, top, right, bottom = outer
    return left <= inner[0] and top <= inner[1] and inner[2] <= right and inner[3] <= bottom
