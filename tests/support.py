"""What tests without a window share."""

import contextlib
import io
import os
import random
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from coursework import cli
from coursework.core.errors import InputError

PROJECT = Path(__file__).resolve().parents[1]
LAUNCHER = PROJECT / "launcher.py"
FORMATS = PROJECT / "tests" / "formats"  # a file of each stored format, as first released

NASTY_PIECES = (
    b"[" * 5000, b"9" * 5000, b"1e999", b"NaN", b"null", b"true", b"-1", b"[]", b"{}", b'""',
    b'"\\ud800"', b"\x00", b"\xff\xfe", b"\r", b"\n", b"\t", b",", b'"', "é界\u2028".encode(),
)  # fmt: skip


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


class FolderTest(unittest.TestCase):
    """A test that runs in its own empty folder, which is also its home and settings folder."""

    def setUp(self):
        # Windows cannot delete a file that a thread has yet to close.
        temporary = tempfile.TemporaryDirectory(ignore_cleanup_errors=sys.platform == "win32")
        self.folder = Path(self.enter(temporary)).resolve()
        homes = ("HOME", "USERPROFILE", "APPDATA", "XDG_CONFIG_HOME")
        self.enter(mock.patch.dict(os.environ, dict.fromkeys(homes, str(self.folder))))
        self.addCleanup(os.chdir, Path.cwd())
        os.chdir(self.folder)

    def enter(self, context):
        """Enter a context manager until the test ends."""
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        return stack.enter_context(context)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def refusal(self, function, *arguments):
        """The InputError that a call raises."""
        with self.assertRaises(InputError) as caught:
            function(*arguments)
        return caught.exception

    def assert_survives_damage(self, read, sample, rounds=300):
        """Every seeded mutation of a file's bytes is either read or refused with an InputError."""
        dice = random.Random(1)
        for _ in range(rounds):
            path = self.write("damaged", mutated(sample, dice))
            try:
                read(path)
            except InputError as error:
                self.assertIn(path.name, str(error))
                self.assertLess(len(str(error).encode()), 1000)


def mutated(data, dice):
    """Bytes with a few stretches cut, repeated, changed or replaced by something awkward."""
    for _ in range(dice.randint(1, 3)):
        start = dice.randrange(len(data) + 1)
        end = start + dice.choice((0, 1, 1, 2, 4, 30))
        options = (b"", data[start:end] * 2, bytes([dice.randrange(32, 127)]))
        data = data[:start] + dice.choice((*options, dice.choice(NASTY_PIECES))) + data[end:]
    return data


def run_cli(*arguments, typed=""):
    """Run a command in this process."""
    out, err = io.StringIO(), io.StringIO()
    stdin = io.TextIOWrapper(io.BytesIO(typed.encode()), encoding="utf-8")
    with mock.patch.multiple(sys, stdin=stdin, stdout=out, stderr=err):
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Outcome(status, out.getvalue(), err.getvalue())


def run_python(*arguments, **options):
    """Run a new Python that can import the project."""
    environment = {
        **os.environ,
        "PYTHONPATH": str(PROJECT),
        "PYTHONIOENCODING": "utf-8",
        **options.pop("env", {}),
    }
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", timeout=60, env=environment, **options
    )
    return Outcome(done.returncode, done.stdout, done.stderr)
