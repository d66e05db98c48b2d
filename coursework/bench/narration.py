"""What the bench says about the step that is on show."""

from __future__ import annotations

from typing import Literal

from coursework.bench.runner import START, History
from coursework.bench.session import Session
from coursework.core.text import excerpt

LONGEST = 48  # characters of a call or a result


def caption(session: Session) -> tuple[str, Literal["plain", "error"]]:
    history = session.history
    if history is None:
        return "Loading the code…" if session.is_working else "Choose some code.", "plain"
    if session.at == START:
        return "No call has been made yet.", "plain"
    call, outcome = excerpt(call_text(history, session.at), LONGEST), history.outcomes[session.at]
    if session.step < session.last_step:
        return f"Step {session.step + 1} of {session.last_step + 1}: {call}", "plain"
    if session.fault and session.fault.wrong == session.at:
        return f"The check fails here: {excerpt(session.fault.cause, 2 * LONGEST)}", "error"
    if outcome.failure:
        return f"{call} {excerpt(outcome.failure, 2 * LONGEST)}", "error"
    if outcome.result:
        return f"{call} → {excerpt(' '.join(outcome.result.split()), LONGEST)}", "plain"
    return call, "plain"


def call_text(history: History, index: int) -> str:
    call = history.calls[index]
    if call.kind == "new" and history.language == "java":
        call = call._replace(target=f"new {call.target}")
    text = call.text(history.language)
    return text.replace(f"{call.target}.__len__()", f"len({call.target})").replace(
        f"{call.target}.__str__()", f"str({call.target})"
    )
