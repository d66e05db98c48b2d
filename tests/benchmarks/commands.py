"""On the command line, whole processes."""

import shutil
import sys
from pathlib import Path

from coursework.robot.reading.files import EXAMPLES
from tests.benchmarks.inputs import building_file, robot_files
from tests.benchmarks.measure import command_timer, in_turn, python_timer, row
from tests.support import LAUNCHER, run_python

OBVIOUS_PROGRAM = """
import sys
MOVES = {"Move Up": (-1, 0), "Move Down": (1, 0), "Move Left": (0, -1), "Move Right": (0, 1)}
board = [list(line.strip()) for line in open(sys.argv[1])]
commands = [line.strip() for line in open(sys.argv[2]) if line.strip() in MOVES]
row = col = 0
for number, command in enumerate(commands):
    print("Command", number)
    board[row][col] = "_"
    row, col = row + MOVES[command][0], col + MOVES[command][1]
    if not (0 <= row < len(board) and 0 <= col < len(board[0])) or board[row][col] == "X":
        print("CRASH!")
        break
    board[row][col] = "O"
    for line in board:
        print("".join(line))
"""
PEAK_OF_WINDOW = """
import sys, tkinter
from coursework import cli

def load_and_report(desktop):
    while desktop.windows[0].shell.has_job:
        desktop.update()
    desktop.update()
    with open("/proc/self/status") as status:
        print(next(int(line.split()[1]) / 1024 for line in status if line.startswith("VmHWM")))

tkinter.Tk.mainloop = load_and_report
cli.main(sys.argv[1:])
"""


def rows():
    long_run, huge = robot_files(10, 100_000), robot_files(1000, 1_000_000)
    timers = [
        command_timer("robot", "run", *long_run),
        python_timer("-c", OBVIOUS_PROGRAM, *long_run),
    ]
    ours, obvious = in_turn(timers, 7)
    yield row("`robot run`, 100,000 commands", ours, "printing a row at a time", obvious, 0.5)
    if sys.platform == "linux":
        peak = float(run_python("-c", PEAK_OF_WINDOW, "robot", "open", *huge).out)
        yield row("`robot open`, huge: peak memory", peak, "250 MiB", 250, 1, unit="MiB")

    _, *example = EXAMPLES[0]
    Path("student.txt").write_text(run_python(LAUNCHER, "robot", "run", *example).out)
    run_python(LAUNCHER, "robot", "generate", "cases")
    generate = command_timer("robot", "generate", "fresh")
    commands = {
        "`robot run`, first example": command_timer("robot", "run", *example),
        "`robot run --final`, huge": command_timer("robot", "run", *huge, "--final"),
        "`robot console`": command_timer(
            "robot", "console", typed="{}\n{}\ntrue\n".format(*example)
        ),
        "`robot solve`, first example": command_timer("robot", "solve", example[0]),
        "`robot solve`, 1000×1000": command_timer("robot", "solve", huge[0]),
        "`robot generate`": lambda: (generate(), shutil.rmtree("fresh"))[0],
        "`robot check`, 100 outputs": command_timer(
            "robot", "check", *example, *["student.txt"] * 100
        ),
        "`robot grade`, our own console": command_timer(
            "robot", "grade", "cases", "--", sys.executable, LAUNCHER, "robot", "console"
        ),
        "`daleks autoplay`, 10 base games": command_timer(
            "daleks", "autoplay", "--games=10", "--rules=base"
        ),
        "`rooms console`": command_timer("rooms", "console", typed="A\nw\nn\ne\nx\n\nq\n"),
        "`rooms list`": command_timer("rooms", "list"),
        "`rooms list`, 2,500 rooms": command_timer("rooms", "list", building_file(1, 2500)),
    }
    empty, *times = in_turn([python_timer("-c", "pass"), *commands.values()], 3)
    for name, took in zip(commands, times, strict=True):
        yield row(name, took, "starting Python", empty)
