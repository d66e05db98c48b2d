"""Getting a Java submission ready."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from coursework.probe.errors import BuildError
from coursework.probe.jdk import COMPILER
from coursework.probe.members import ClassInfo, Method
from coursework.probe.sources import Build, first_name

HEAP_MEGABYTES = 256
USES_JUNIT = re.compile(r"^\s*import\s+(static\s+)?(org\.)?junit\.", re.MULTILINE)
# The child can cut short only Thread's sleep, which takes and throws the same as this one.
UNIT_SLEEP = re.compile(r"\b(java\.util\.concurrent\.)?TimeUnit\.[A-Z]+\.sleep\b")


def build(sources: dict[str, str]) -> Build:
    notes = []
    files = []
    # Of two classes with one name the first is kept, so copies and backups go last.
    for file in sorted(sources, key=lambda file: (file.count("/"), len(file), file)):
        if USES_JUNIT.search(sources[file]):
            notes.append(f"{file} was left out: it needs JUnit.")
        elif first_name(file) not in ("module-info", "package-info"):
            files.append(file)
    files.sort(key=lambda file: first_name(file) != PurePosixPath(file).stem)
    texts = [UNIT_SLEEP.sub("java.lang.Thread.sleep", sources[file]) for file in files]
    folder, facts = COMPILER.compile(texts or [""])
    result = Build(folder, {}, sources, [], {}, notes)
    for kind, number, line, text in facts:
        file = "" if number is None else files[number]
        if kind == "class":
            result.units[text] = file
        elif kind == "copy":
            notes.append(f"A class in {file} was left out: another file has one of that name.")
        elif kind == "error":
            result.errors.append(BuildError(file, max(line, 0), one_line(text)))
    for fact in facts:
        if fact.kind == "main" and fact.text in result.units:
            result.mains[fact.text] = result.units[fact.text]
    return result


def one_line(message: str) -> str:
    """ "cannot find symbol: class Board" for what javac spreads over three lines."""
    first, *rest = (" ".join(line.split()) for line in message.splitlines() or [""])
    symbols = [line.removeprefix("symbol") for line in rest if line.startswith("symbol:")]
    return re.sub(r"\bjava\.(lang|util|io)\.(?=[A-Z])", "", first + "".join(symbols[:1]))


def child_command() -> list[str]:
    """Starts a child whose working folder is a scratch folder."""
    return COMPILER.command("Server", HEAP_MEGABYTES, "..")


def with_lines(info: ClassInfo, source: str) -> ClassInfo:
    """Adds line numbers, which reflection does not give, and puts the methods in their order."""

    def find(pattern: str, start: int) -> int:
        match = re.compile(pattern).search(source, start)
        return match.start() if match else -1

    def line_at(position: int) -> int:
        return source.count("\n", 0, position) + 1 if position >= 0 else 0

    top = find(rf"\b(class|interface|enum|record)\s+{re.escape(info.simple_name)}\b", 0)

    def placed(methods: tuple[Method, ...]) -> tuple[Method, ...]:
        found = []
        for method in methods:
            names = "[^()]*".join(rf"\b{re.escape(p.name)}\b" for p in method.parameters)
            inside = rf"[^()]*{names}[\s\[\]]*" if names else r"\s*"
            header = rf"\b{re.escape(method.name)}\s*\({inside}\)[\s\w,.]*(\{{|//|/\*)"
            line = line_at(find(header, top)) if method.owner == info.name else 0
            found.append(method._replace(line=line))
        return tuple(sorted(found, key=lambda m: (not m.line, m.line, m.name, m.parameters)))

    return info._replace(
        line=line_at(top), constructors=placed(info.constructors), methods=placed(info.methods)
    )
