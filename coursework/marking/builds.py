"""The check that every assignment begins with."""

from __future__ import annotations

from coursework.marking.checks import BUILDS, Work, Wrong, check

MOST_ERRORS = 20  # one missing brace can bring hundreds


@check(BUILDS, needs=None)
def builds(work: Work) -> None:
    """The code compiles, with no syntax errors"""
    if errors := work.submission.errors:
        first = errors[0]
        raise Wrong(
            "the code does not build",
            happened=first.message,
            file=first.file,
            line=first.line,
            output="".join(f"{error}\n" for error in errors[:MOST_ERRORS]),
        )
