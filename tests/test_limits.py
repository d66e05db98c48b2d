"""A file far past its limit is refused by name, without being read into memory."""

import sys
import unittest

from coursework.robot.reading.files import EXAMPLES
from tests.support import FolderTest, run_python

UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from coursework.core.errors import InputError
from coursework.core.jobs import finish
from coursework.daleks.storage.saves import read_game
from coursework.daleks.storage.scores import read_scores
from coursework.robot.checks.checker import check_file
from coursework.robot.editing.recording import simulate
from coursework.robot.reading.files import read_board, read_script
from coursework.rooms.plans.building_file import read_building

run = finish(simulate(read_board(Path(sys.argv[1]))[0], finish(read_script(Path(sys.argv[2])))))
readers = [read_board, read_game, read_scores, read_building]
readers += [lambda path: finish(read_script(path)), lambda path: check_file(run, path)]
resource.setrlimit(resource.RLIMIT_DATA, (250 * 2**20, 250 * 2**20))
for read in readers:
    try:
        read(Path("huge"))
    except InputError as error:
        print(error)
"""


class LimitsTest(FolderTest):
    @unittest.skipUnless(sys.platform == "linux", "it needs Linux's cap on memory")
    def test_every_reader_refuses_a_gibibyte_within_250_mib(self):
        with open("huge", "wb") as file:
            file.truncate(2**30)  # sparse, so it takes no room
        status, out, err = run_python("-c", UNDER_A_CAP, *EXAMPLES[0][1:])
        self.assertEqual((status, err), (0, ""))
        self.assertEqual(out.count("huge: The file is larger than the limit of"), 6)
