"""An old name, until robot/checks has switched."""

from collections.abc import Iterator

from coursework.robot import simulation
from coursework.robot.editing.recording import Run
from coursework.robot.reading.script import lines_of


def transcript(run: Run) -> Iterator[str]:
    return simulation.transcript(run.world, lines_of(run.script.pieces))
