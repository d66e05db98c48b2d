"""Running checks on one submission, so that whatever goes wrong becomes a result."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from coursework.core.errors import InputError
from coursework.marking.checks import Check, Finding, Work
from coursework.marking.results import Result, Verdict
from coursework.probe.errors import CannotTellError, CodeError, NoJdkError
from coursework.probe.probe import Probe
from coursework.probe.submission import open_submission

UNOPENED = "nothing could be run"
NO_JDK = "the code could not be run on this computer"
OUR_FAULT = "Coursework could not run this check"
CAUSES = {
    "hung": "the code does not finish",
    "exited": "the code ends the whole program",
    "asked": "the code waits for the keyboard",
    "flooded": "the code prints without end",
}


class Trial:
    """One submission's checks. Looping over it runs them, and gives each name and result."""

    def __init__(self, checks: Sequence[Check], path: Path) -> None:
        self.checks = checks
        self.path = path
        self.results: dict[str, Result] = {}
        self.language = ""  # these two are known once the first check has run
        self.notes: list[str] = []

    def __iter__(self) -> Iterator[tuple[str, Result]]:
        try:
            submission = open_submission(self.path)
        except InputError as error:
            self.results = unopened(self.checks, error)
            yield from self.results.items()
            return
        with submission, Probe(submission) as probe:
            self.language, self.notes = submission.language, submission.notes
            work = Work(submission, probe)
            for check in self.checks:
                self.results[check.name] = self._blocked(check) or run_check(check, work)
                yield check.name, self.results[check.name]

    def _blocked(self, check: Check) -> Result | None:
        needed = self.results.get(check.needs or "")
        if needed is None or needed.verdict is Verdict.RIGHT:
            return None
        return not_run(needed.blocked_by or str(check.needs))


def run_checks(checks: Sequence[Check], path: Path) -> dict[str, Result]:
    return dict(Trial(checks, path))


def run_check(check: Check, work: Work) -> Result:
    try:
        work.probe.reset()
        return check.run(work) or Result(Verdict.RIGHT)
    except Finding as finding:
        return finding.result
    except CodeError as error:
        return code_failure(error, work.probe)
    except CannotTellError as error:
        return Result(Verdict.CANNOT_TELL, "it could not be tested", happened=str(error))
    except Exception as error:  # it must cost neither this student's marks nor the class's run
        detail = error.cause if isinstance(error, InputError) else repr(error)
        return Result(Verdict.CANNOT_TELL, OUR_FAULT, happened=detail)


def code_failure(error: CodeError, probe: Probe) -> Result:
    return Result(
        Verdict.WRONG,
        CAUSES.get(error.kind, f"the code raises {error.type}"),
        did=", ".join(map(str, probe.calls[-5:])),
        happened=f"{error.type}: {error.message}".strip(": ") if error.kind == "raised" else "",
        file=error.file,
        line=error.line or None,
    )


def unopened(checks: Sequence[Check], error: InputError) -> dict[str, Result]:
    """The first check says why nothing could be run. No such reason is worth a zero."""
    cause = NO_JDK if isinstance(error, NoJdkError) else UNOPENED
    first, *others = (check.name for check in checks)
    reason = Result(Verdict.CANNOT_TELL, cause, happened=error.cause)
    return {first: reason, **dict.fromkeys(others, not_run(first))}


def not_run(blocker: str) -> Result:
    reason = f"Not run, because it needs {blocker}"
    return Result(Verdict.CANNOT_TELL, happened=reason, blocked_by=blocker)
