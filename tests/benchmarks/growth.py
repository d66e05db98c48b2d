"""From Python, on ten times the input."""

import tracemalloc

from coursework.core.jobs import finish
from coursework.robot.checks.checker import check_output
from coursework.robot.editing.playback import record
from coursework.robot.editing.solver import find_route
from coursework.robot.reading.files import read_board, read_script
from coursework.robot.simulation import transcript
from coursework.robot.world import World
from coursework.rooms.explorer import Explorer
from coursework.rooms.plans.building_file import read_building
from tests.benchmarks.inputs import building_file, robot_files
from tests.benchmarks.measure import in_turn, once, row

ABOUT_TEN = 12


def load(board, commands):
    return finish(record(read_board(board).world, finish(read_script(commands))))


def simulating(scale):
    files = robot_files(round(316 * scale**0.5), 100_000 * scale)
    return lambda: load(*files)


def solving(scale):
    world = World.blank(100 * scale, 300)
    return lambda: finish(find_route(world, world.bottom_right))


def marking(scale):
    run = load(*robot_files(10, 1000 * scale)).run
    output = "".join(transcript(run.world, run.script.text.split("\n"))).encode()
    return lambda: check_output(run, output)


def opening_a_building(scale):
    path = building_file(1, 250 * scale)
    return lambda: Explorer(read_building(path))


def peak_mib(action):
    tracemalloc.start()
    action()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def rows():
    for name, prepare in {
        "Load and run 1,000,000 commands": simulating,
        "Solve 300,000 squares": solving,
        "Mark 10,000 boards": marking,
        "Open 2,500 rooms": opening_a_building,
    }.items():
        small, large = prepare(1), prepare(10)
        little, much = in_turn([lambda f=small: once(f), lambda f=large: once(f)], 3)
        yield row(name, much, "a tenth of it", little, ABOUT_TEN)
        yield row(
            f"{name}: memory",
            peak_mib(large),
            "a tenth of it",
            peak_mib(small),
            ABOUT_TEN,
            unit="MiB",
        )
