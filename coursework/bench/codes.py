"""The code that the bench can run: a model, a classic mistake, or a submission."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple


class Code(NamedTuple):
    """A mistake is the model with some edits, so the two differ in nothing else."""

    label: str
    path: Path
    edits: tuple[tuple[str, str], ...] = ()  # each is a piece of the file, and what replaces it

    @classmethod
    def of(cls, submission: Path, label: str = "") -> Code:
        path = submission.absolute()
        return cls(label or path.resolve().name, path)

    @contextmanager
    def source(self) -> Iterator[Path]:
        """A path for the probe to open."""
        if not self.edits:
            yield self.path
            return
        text = self.path.read_text(encoding="utf-8")
        for right, wrong in self.edits:
            assert right in text, f"{self.path.name} no longer has {right!r}"
            text = text.replace(right, wrong)
        with TemporaryDirectory(prefix="coursework-") as folder:
            edited = Path(folder, self.path.name)
            edited.write_text(text, encoding="utf-8")
            yield edited
