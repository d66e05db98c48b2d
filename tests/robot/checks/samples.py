"""The board and the command files that the marking tests share."""

from coursework.core.jobs import finish
from coursework.robot.checks.checker import check_output, check_text
from coursework.robot.editing.recording import simulate
from coursework.robot.reading.board import parse_world
from coursework.robot.reading.script import parse_script

BOARD = "__X___\n______\nX___X_\n______\n"
CLEAN = "Move Right\nMove Down\nJump\nMove Right\n\nMove Down\nMove Left\nMove Up\n"
OBSTACLE = "Move Down\nMove Right\nMove Right\nMove Up\nMove Right\nMove Down\n"
EDGE = "Move Down\nMove Left\nMove Right\n"
AT_ONCE = "Move Up\nMove Down\n"


def run_of(commands, board=BOARD):
    return finish(simulate(parse_world(board)[0], finish(parse_script(commands))))


def mark_of(output, commands, board=BOARD, stopped=""):
    if stopped:
        return check_text(run_of(commands, board), output, stopped)
    return check_output(
        run_of(commands, board), output.encode() if isinstance(output, str) else output
    )
