"""Marking a class: one student to a thread, on every core, keeping each as it is finished."""

from __future__ import annotations

import os
import shutil
import time
from collections import deque
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Event, Thread

from coursework import __version__
from coursework.core.errors import InputError
from coursework.core.files import reason
from coursework.core.text import count_of
from coursework.marking.assignment import Assignment
from coursework.marking.download import Download, Handed
from coursework.marking.feedback import attachments, letter
from coursework.marking.folder import (
    CODE,
    FEEDBACK_FILE,
    STUDENTS,
    Index,
    ResultsFolder,
    digests,
    row_for,
)
from coursework.marking.reports import RESULTS_FILE, Report, report_text
from coursework.marking.rows import Row, Student
from coursework.marking.runner import NO_JDK, OUR_FAULT, UNOPENED, Trial, unopened

LARGEST_SEED = 10**15 - 1
DRAFT = ".unfinished-"
EDITED_MEANWHILE = "It was edited during the run, so it is left alone."


class ClassRun:
    """Making one changes nothing. See to `objection`, then `start`, `collect` and `finish`."""

    def __init__(self, assignment: Assignment, download: Path, out: Path, seed: int | None) -> None:
        ours, theirs = (out / STUDENTS).resolve(), download.resolve()
        if ours.is_relative_to(theirs) or theirs.is_relative_to(ours):
            raise InputError("Put the results outside the download, which is never changed.", out)
        self.assignment = assignment
        self.folder = ResultsFolder(out)
        earlier = self.folder.index
        if earlier and earlier.app != assignment.app:
            raise InputError(f"These are results for {earlier.app}. Choose another folder.", out)
        if seed is None:
            seed = earlier.seed if earlier else 0
        if abs(seed) > LARGEST_SEED:
            raise InputError("A seed has at most 15 digits.")
        self._checks = assignment.checks(seed)
        self._download = Download(download)
        self.rows: list[Row] = []
        self._waiting: deque[tuple[int, Handed]] = deque()
        self._edited = self.folder.edited_tables()
        for handed in self._download.handed:
            stamp = f"{handed.student.stamp} {seed} {__version__}"
            self._add(handed._replace(student=handed.student._replace(stamp=stamp)))
        students, strays = [row.student for row in self.rows], self._download.strays
        self.index = Index(assignment.app, str(theirs), seed, students, strays, {})
        self.total = self.left = len(self._waiting)
        self._finished: Queue[tuple[int, Row] | Exception] = Queue()
        self._stopped = Event()
        self._held = ExitStack()
        self._workers: list[Thread] = []
        self._began = time.monotonic()

    def _add(self, handed: Handed) -> None:
        student = handed.student
        report = self.folder.report_of(student)
        causes = {result.cause for result in report.results.values()} if report else set()
        # What this computer could not do is tried again.
        is_due = not report or report.stamp != student.stamp or bool(causes & {NO_JDK, OUR_FAULT})
        # So is work that would not open, as on a full disk, unless a person has since seen to it.
        if is_due or (UNOPENED in causes and not self.folder.edited_files(student, report)):
            self._edited += self.folder.edited_files(student, report)
            self._waiting.append((len(self.rows), handed))
            report = None
        self.rows.append(row_for(self.assignment, student, report))

    def objection(self) -> str:
        """What would be lost by starting, or ""."""
        if self._edited:
            first, others = self._edited[0].relative_to(self.folder.path), len(self._edited) - 1
            more = f" and {count_of(others, 'other file')}" if others else ""
            return f"{first.as_posix()}{more} may have been edited, and would be replaced."
        if earlier := self.folder.index:
            if earlier.seed != self.index.seed:
                return f"The results here are for seed {earlier.seed}, and would be replaced."
            here = {student.folder for student in self.index.students}
            if gone := sum(student.folder not in here for student in earlier.students):
                return (
                    f"The marks here have {count_of(gone, 'student')} that this download has not."
                )
        return ""

    def start(self) -> None:
        with ExitStack() as held:
            held.callback(os.close, self.folder.lock())
            self.folder.write_tables(self.assignment, self.index, self.rows)
            self._held = held.pop_all()
        for draft in (self.folder.path / STUDENTS).glob(f"{DRAFT}*"):
            shutil.rmtree(draft, ignore_errors=True)
        self._began = time.monotonic()
        for _ in range(min(usable_cores(), self.total)):
            self._workers.append(Thread(target=self._work, daemon=True))
            self._workers[-1].start()

    def collect(self, wait: float = 0) -> bool:
        """Put the students who have been finished into `rows`, and say if there were any."""
        before = self.left
        try:
            while self.left:
                finished = self._finished.get(timeout=wait if self.left == before else 0)
                if isinstance(finished, Exception):
                    raise finished
                number, self.rows[number] = finished
                self.left -= 1
        except Empty:
            pass
        return self.left < before

    def progress(self) -> str:
        text = f"{len(self.rows) - self.left:,} of {len(self.rows):,} done"
        if (done := self.total - self.left) < max(1, len(self._workers)):
            return text
        seconds = (time.monotonic() - self._began) * self.left / done
        left = f"{seconds / 60:.0f} min" if seconds > 90 else f"{max(1, seconds):.0f} s"
        return f"{text}, about {left} left"

    def finish(self) -> None:
        """Stop, at once if need be, and write the tables of what is done."""
        self._stopped.set()
        with self._held:
            with suppress(Exception):  # the threads tend to fail alike, and the first has been told
                self.collect()
            if edited := self.folder.edited_tables():
                raise InputError(EDITED_MEANWHILE, edited[0])
            self.folder.write_tables(self.assignment, self.index, self.rows)

    def wait(self) -> None:
        """After `finish`, until each thread has ended its check and cleared up."""
        for worker in self._workers:
            worker.join()
        self._download.close()

    def _work(self) -> None:
        while not self._stopped.is_set():
            try:
                number, handed = self._waiting.popleft()
            except IndexError:
                return
            place = self.folder.place_of(handed.student)
            # It gets its real name only when whole, so that a killed run leaves no half student.
            draft = place.with_name(DRAFT + os.urandom(4).hex())
            try:
                if report := self._mark(handed, draft):
                    self._remove_earlier(handed.student)
                    draft.rename(place)
                    row = row_for(self.assignment, handed.student, report)
                    self._finished.put((number, row))
            except OSError as error:
                self._finished.put(InputError(f"It cannot be written: {reason(error)}.", place))
            except Exception as error:
                self._finished.put(error)
            finally:
                shutil.rmtree(draft, ignore_errors=True)

    def _remove_earlier(self, student: Student) -> None:
        for path in self.folder.edited_files(student, self.folder.report_of(student)):
            if path not in self._edited:
                raise InputError(EDITED_MEANWHILE, path)
        with suppress(FileNotFoundError):
            shutil.rmtree(self.folder.place_of(student))

    def _mark(self, handed: Handed, draft: Path) -> Report | None:
        """Fill a student's folder, unless the run is stopped first."""
        (draft / CODE).mkdir(parents=True)
        trial, notes = Trial(self._checks, draft / CODE), []
        try:
            notes = self._download.copy(handed, draft / CODE)
        except InputError as error:
            trial.results = unopened(self._checks, error)
            shutil.rmtree(draft / CODE)  # it may be 200 MiB of half a submission
            (draft / CODE).mkdir()
        else:
            if any(self._stopped.is_set() for _ in trial):
                return None
        notes = list(dict.fromkeys(notes + trial.notes))
        descriptions = {check.name: check.description for check in self._checks}
        text = letter(self.assignment, descriptions, handed.student.name, trial.results, notes)
        for name, content in {FEEDBACK_FILE: text, **attachments(trial.results)}.items():
            (draft / name).parent.mkdir(exist_ok=True)
            (draft / name).write_bytes(content.encode("utf-8", "replace"))
        report = Report(handed.student.stamp, trial.language, notes, trial.results, digests(draft))
        (draft / RESULTS_FILE).write_text(report_text(report), encoding="utf-8")
        return report


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)  # only Linux has it
    return len(affinity(0)) if affinity else os.cpu_count() or 1
