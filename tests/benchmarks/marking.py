"""Testing one student and marking a class, beside check50 on 12 of the same cases.

check50 is not part of the project. Install it anywhere (`pip install check50`) and put it on PATH.
"""

import csv
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from coursework.probe.jdk import find_java
from tests.benchmarks.measure import command_timer, in_turn, once, row
from tests.support import PROJECT, run_cli

SAMPLES = PROJECT / "tests" / "robot" / "samples"
# Of every twelve students, these have a fault: what is right, and what they wrote instead.
FAULTS = {
    2: ("            tail = null;\n", ""),
    5: ("row < 0 || row >= SIZE || ", ""),
    8: ("count++;", "count++"),
}
HANG = ("show(board, row, col);\n        }", "while (row >= 0) { }\n        }")

CHECK50 = '''
import check50

@check50.check()
def builds():
    """builds"""
    check50.run({build!r}).exit(0, timeout=60)
'''
CHECK50_CASE = '''
@check50.check(builds)
def case{number}():
    """{name}"""
    check50.include("{name}")
    with open("typed.txt", "w") as typed:
        typed.write("{name}/board.txt\\n{name}/commands.txt\\nno\\n")
    output = check50.run("{program} < typed.txt").stdout(timeout=60)
    with open("{name}/expected.txt") as expected:
        if ("CRASH" in output) != ("CRASH" in expected.read()):
            raise check50.Failure("wrong ending")
'''
MARK = """
import sys
sys.path.insert(0, sys.argv[1])
from coursework.cli import main
main(sys.argv[2:])
try:  # getrusage would include the peak of the process that started this one
    with open("/proc/self/status") as status:
        print(next(int(line.split()[1]) / 1024 for line in status if line.startswith("VmHWM")))
except OSError:
    print(0)
"""


def check50_timer(language, build, program):
    checks = Path(f"check50-{language}").resolve()
    run_cli("robot", "generate", checks, "--count", 12)
    names = sorted(case.name for case in checks.iterdir())
    cases = (
        CHECK50_CASE.format(number=n, name=name, program=program) for n, name in enumerate(names)
    )
    (checks / "__init__.py").write_text(CHECK50.format(build=build) + "".join(cases))
    (checks / ".cs50.yml").write_text("check50: true\n")
    work = shutil.copytree(SAMPLES / language, f"work-{language}")
    command = ["check50", "--dev", str(checks), "-o", "ansi"]
    return lambda: once(lambda: subprocess.run(command, cwd=work, capture_output=True, check=True))


def write_class(students, faults=FAULTS):
    """A Canvas download of Java students, no two of whom have quite the same code."""
    with zipfile.ZipFile("class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(students):
            for index, file in enumerate(sorted((SAMPLES / "java").glob("*.java"))):
                code = file.read_text().replace(*faults.get(number % 12, ("", "")))
                name = f"student{number:03}_{1000 + number}_{5000 + 2 * number + index}_{file.name}"
                archive.writestr(name, code.replace("Welcome", f"Welcome {number}"))


def mark_class(students, faults=FAULTS):
    """The time in ms, and the peak memory of our own process in MiB, where the system tells it."""
    write_class(students, faults)
    shutil.rmtree("marks", ignore_errors=True)
    command = [sys.executable, "-c", MARK, PROJECT, "robot", "mark", "class.zip", "--out", "marks"]
    began = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    elapsed = (time.perf_counter() - began) * 1000
    with open("marks/marks.csv", encoding="utf-8-sig") as file:
        full = [each["points"] == each["out of"] for each in csv.DictReader(file)]
    assert full == [number % 12 not in faults for number in range(students)], done.stdout
    return elapsed, float(done.stdout.split()[-1])


def rows():
    languages = [("python", 1000, "true", f"{sys.executable} simulator.py")]
    if find_java():
        languages.append(("java", 3000, "javac *.java", "java Simulator"))
    peer = None
    for language, target, build, program in languages:
        timers = [command_timer("robot", "test", SAMPLES / language)]
        if shutil.which("check50"):
            timers.append(check50_timer(language, build, program))
        ours, peer = [*in_turn(timers, 3), None][:2]
        what = f"`robot test`, {language.title()}, every check"
        yield row(what, ours, f"{target // 1000} s", target, 1)
        yield (row(what, ours, "check50", peer) if peer else "| check50 is not on PATH | | | | |")
    if not find_java():
        yield "| The class is in Java, and there is no JDK | | | | |"
        return

    (small, small_peak), (large, large_peak) = mark_class(12), mark_class(120)
    if peer:
        yield row("`robot mark`, 120 in Java: each", large / 120, "check50", peer, 0.25)
    yield row("`robot mark`, 120 in Java", large / 1000, "12 students", small / 1000, 11, unit="s")
    if large_peak:
        yield row("The same: peak memory", large_peak, "12 students", small_peak, 1.25, unit="MiB")
    again = command_timer("robot", "mark", "class.zip", "--out", "marks")()
    yield row("The same, already marked", again, "the first time", large)
    extra = mark_class(1, {0: HANG})[0] - mark_class(1, {})[0]
    yield row("What an endless loop adds", extra / 1000, "two limits of 3 s", 6, 1, unit="s")
