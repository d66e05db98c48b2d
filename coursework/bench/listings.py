"""The code to show at each step of a call, with the line that just ran and the next one."""

from __future__ import annotations

import ast
import textwrap
from collections.abc import Mapping, Sequence
from functools import lru_cache

from coursework.core.scenes import Listing
from coursework.probe.snapshot import Step

Sources = Mapping[str, str]


def listings_of(steps: Sequence[Step], sources: Sources) -> list[Listing]:
    listings = []
    ran: list[list[int]] = []  # for each function that is running, the lines that it has begun
    for step in steps:
        depth = max(len(step.snapshot.frames), 1)
        ran = [*ran, *([] for _ in range(depth))][:depth]
        listing, statements = function_at(step.file, sources.get(step.file, ""), step.line)
        lines = ran[-1]
        is_leaving = step.event == "return"
        listings.append(
            listing._replace(
                just_ran=lines[-1] if lines else None,
                next=None if is_leaving else step.line,
                skipped=frozenset(n for n in statements if is_leaving or n < step.line) - {*lines},
            )
        )
        lines.append(step.line)
        if is_leaving:
            ran.pop()
    return listings


@lru_cache(maxsize=256)
def function_at(file: str, source: str, line: int) -> tuple[Listing, tuple[int, ...]]:
    """The Python function that holds a line, and where its statements begin. Or the whole file."""
    around = [f for f in functions_in(source) if f.lineno <= line <= (f.end_lineno or 0)]
    if not around:
        return Listing(file, source), ()
    function = max(around, key=lambda f: f.lineno)
    text = "\n".join(source.split("\n")[function.lineno - 1 : function.end_lineno])
    statements = tuple(
        node.lineno
        for node in ast.walk(function)
        if isinstance(node, ast.stmt)
        and node is not function
        and not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
    )
    return Listing(file, textwrap.dedent(text), function.lineno), statements


@lru_cache(maxsize=16)
def functions_in(source: str) -> list[ast.FunctionDef]:
    try:
        return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    except (SyntaxError, ValueError):  # it is Java
        return []


def java_method_at(file: str, source: str, line: int) -> Listing:
    """From a line to the brace that closes the block which it opens."""
    lines = source.split("\n")[line - 1 :]
    depth = 0
    for count, text in enumerate(lines, 1):
        depth += text.count("{") - text.count("}")
        if depth <= 0 and "}" in text:
            return Listing(file, textwrap.dedent("\n".join(lines[:count])), line)
    return Listing(file, source)
