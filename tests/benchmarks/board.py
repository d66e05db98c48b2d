"""The Board, with all 50×50 squares in view in an 800×600 window.

Where we have an obstacle, the peer has a beeper. A redraw throws away every
canvas item and image. Each resize is to a size of square that has not been drawn before.
"""

import contextlib
import itertools
import random
import tkinter as tk

from coursework.core.geometry import Coordinate
from coursework.grid.board import Board
from coursework.grid.drawing.raster import png_of
from coursework.grid.look import Look
from coursework.robot import sprites
from tests.benchmarks.measure import in_turn, once, resize, row
from tests.benchmarks.startup import HAS_PEER, peer_files


def timers(root, step, redraw):
    resize(root, 800, 600)
    sizes = itertools.cycle([(860, 660), (800, 600)])

    def timer(action):
        def run():
            png_of.cache_clear()
            root.lift()
            root.update()
            return once(lambda: (action(), root.update()))

        return run

    return [timer(step), timer(redraw), timer(lambda: resize(root, *next(sizes)))]


def ours(filled):
    board = Board(tk.Tk(), 50, 50, smallest=8)
    board.pack(fill="both", expand=True)
    obstacle = Look(sprites.obstacle("#69748B"))
    board.set_scenery(lambda square: obstacle if square in filled else None)
    piece, cols = board.put_piece(Coordinate(1, 0), sprites.ROBOT), itertools.cycle(range(50))

    def step():
        board.move_piece(piece, Coordinate(1, next(cols)), seconds=0)

    return board.master, step, board.restyle


def bare():
    canvas = tk.Canvas(tk.Tk())
    canvas.pack(fill="both", expand=True)
    item = canvas.create_rectangle(0, 0, 12, 12, fill="red")
    return canvas.master, lambda: canvas.move(item, 12, 0), lambda: canvas.configure(bg="white")


def peer(filled):
    from stanfordkarel.karel_application import KarelApplication
    from stanfordkarel.karel_program import KarelProgram

    world, program = peer_files(50, filled)
    root, karel = tk.Tk(), KarelProgram(str(world))
    with contextlib.redirect_stdout(None):  # it warns about its icon
        canvas = KarelApplication(karel, program, master=root).canvas
    return root, lambda: (karel.move(), canvas.redraw_karel()), canvas.redraw_all


def rows():
    squares = list(itertools.product(range(50), repeat=2))
    yield from compare("empty", set())
    yield from compare("a quarter full", set(random.Random(6).sample(squares, 625)))


def compare(world, filled):
    contenders = [ours(filled), bare(), *([peer(filled)] if HAS_PEER else [])]
    times = in_turn([timer for each in contenders for timer in timers(*each)], 21)
    for index, name in enumerate(("Move a piece", "Redraw", "Resize")):
        mine, floor, *other = times[index::3]
        yield row(f"{name}, {world}", mine, "an empty Tk canvas", floor)
        if other:
            yield row(f"{name}, {world}", mine, "stanfordkarel", other[0], 0.5 if index else None)
    for root, *_ in contenders:
        root.destroy()
