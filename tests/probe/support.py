"""Small submissions written on the spot."""

import tempfile
from pathlib import Path
from textwrap import dedent

from coursework.probe.probe import Probe
from coursework.probe.submission import open_submission
from tests.support import FolderTest


class ProbeTest(FolderTest):
    def hand_in(self, files):
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            data = dedent(content).lstrip("\n").encode() if isinstance(content, str) else content
            (folder / name).write_bytes(data)
        return folder

    def submission(self, files):
        return self.enter(open_submission(self.hand_in(files)))

    def probe(self, files, seconds=None):
        return self.enter(Probe(self.submission(files), seconds))

    def failure(self, kind, function, *arguments):
        with self.assertRaises(kind) as caught:
            function(*arguments)
        return caught.exception
