"""Finding a JDK, and the one long-lived JVM that compiles everyone's Java."""

from __future__ import annotations

import hashlib
import io
import os
import re
import shutil
import subprocess
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from coursework.core.errors import InputError
from coursework.core.files import settings_folder, write_bytes
from coursework.probe.archive import ZIP_ERRORS
from coursework.probe.channel import Channel
from coursework.probe.errors import NoJdkError
from coursework.probe.scratch import NO_CONSOLE, remove, scratch_folder

OLDEST_VERSION = 11
OUR_SOURCES = Path(__file__).with_name("java_child")
TIME_TO_COMPILE = 60  # seconds
IDLE_LIFE = 120  # seconds for which an unused compiler is kept warm

# These JVMs run briefly, so they do without the optimising compiler and the parallel collector.
FLAGS = (
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xms32m",
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-Djava.awt.headless=true",
)


class Fact(NamedTuple):
    """Something that `Compiler.java` found."""

    kind: str  # "class", "main", "error", or "copy" for a second class of the same name
    source: int | None
    line: int
    text: str


def find_java() -> Path | None:
    """The `java` of a JDK that is new enough."""
    home = os.environ.get("JAVA_HOME")
    for folders in [*([os.path.join(home, "bin")] if home else []), None]:
        javac = shutil.which("javac", path=folders)
        if javac and version_of(Path(javac).resolve()) >= OLDEST_VERSION:
            real = Path(javac).resolve()
            return real.with_stem("java") if real.stem == "javac" else Path(javac).with_stem("java")
    return None


@cache
def version_of(javac: Path) -> int:
    try:
        text = (javac.parents[1] / "release").read_text("utf-8", "replace")
    except OSError:  # macOS, Oracle's installer and version managers put a stand-in on the path
        try:
            text = subprocess.run(
                [javac, "-version"], capture_output=True, timeout=30, creationflags=NO_CONSOLE
            ).stdout.decode("ascii", "replace")
        except (OSError, subprocess.TimeoutExpired):
            return 0
    match = re.search(r'(?:JAVA_VERSION="|javac )(\d+)', text)
    return int(match[1]) if match else 0


def cache_file() -> Path:
    """Where our own classes are kept between runs, which saves a second."""
    return Path(settings_folder(), "probe-classes.zip")


class Compiler:
    """Threads take turns at it. It starts when it is needed, and ends when it has been idle."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._channel: Channel | None = None
        self._timer: threading.Timer | None = None
        self._ready: tuple[Path, Path] | None = None  # `java`, and the folder of our classes

    def compile(self, sources: Iterable[str]) -> tuple[Path, list[Fact]]:
        """A new scratch folder with the classes that could be built, and what was found."""
        java = find_java()
        if java is None:
            raise NoJdkError
        with self._lock:
            if self._timer:
                self._timer.cancel()
            try:
                if self._ready is None or not self._ready[1].exists():
                    self._ready = java, self._our_classes(java)
                folder = self._ready[1].parent
                self._channel = self._channel or Channel(self.command("Compiler", 512), folder)
                return self._ask(self._channel, sources)
            except BaseException:
                self._stop()
                raise
            finally:
                self._timer = threading.Timer(IDLE_LIFE, self.close)
                self._timer.daemon = True
                self._timer.start()

    def command(self, main: str, megabytes: int, start: str = ".") -> list[str]:
        """Runs one of our classes. `start` leads from its working folder to the scratch folders."""
        assert self._ready
        java, classes = self._ready
        # The path is relative because Java on Windows mangles some letters in its arguments.
        path = os.path.join(start, classes.name)
        return [str(java), *FLAGS, f"-Xmx{megabytes}m", "-cp", path, f"coursework.probe.{main}"]

    def close(self) -> None:
        with self._lock:
            self._stop()

    def _stop(self) -> None:
        if self._channel:
            self._channel.close()
        self._channel = None

    def _our_classes(self, java: Path) -> Path:
        sources = [file.read_text("utf-8") for file in sorted(OUR_SOURCES.glob("*.java"))]
        key = hashlib.sha256(repr((sources, java, java.stat().st_mtime)).encode()).digest()
        folder = scratch_folder()
        with suppress(*ZIP_ERRORS), ZipFile(cache_file()) as archive:
            if archive.comment == key.hex().encode():
                archive.extractall(folder)
                return folder
        # The compiler is run from its source, and its first job is to build the rest.
        self._stop()
        package = folder / "coursework" / "probe"  # from Java 22, the folders must match it
        package.mkdir(parents=True, exist_ok=True)
        source = shutil.copy(OUR_SOURCES / "Compiler.java", package)
        command = [str(java), *FLAGS, "-Xmx512m", os.path.relpath(source, folder.parent)]
        self._channel = Channel(command, folder.parent)
        folder, facts = self._ask(self._channel, sources)
        for fact in facts:
            if fact.kind == "error":
                raise InputError(f"This JDK cannot build the probe: {fact.text}", java)
        with ZipFile(packed := io.BytesIO(), "w") as archive:
            archive.comment = key.hex().encode()
            for file in folder.rglob("*.class"):
                archive.write(file, file.relative_to(folder))
        with suppress(OSError, InputError):  # without a cache, it is only slower
            cache_file().parent.mkdir(parents=True, exist_ok=True)
            write_bytes(cache_file(), packed.getvalue())
        return folder

    @staticmethod
    def _ask(channel: Channel, sources: Iterable[str]) -> tuple[Path, list[Fact]]:
        folder = scratch_folder()
        for number, text in enumerate(sources):
            (folder / f"{number}.java").write_text(text, "utf-8")
        channel.send(folder.name)
        try:
            return folder, [Fact(*fact) for fact in channel.receive(TIME_TO_COMPILE)["facts"]]
        except (EOFError, TimeoutError):
            remove(folder)
            raise InputError("The Java compiler stopped without an answer.") from None


COMPILER = Compiler()
