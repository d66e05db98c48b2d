"""Editing a script. Each edit gives the new text of the file, with its other lines kept."""

from __future__ import annotations

from collections.abc import Sequence

from coursework.robot.commands import EXACT, Command, Script, batches_of_lines, file_text


def with_inserted(script: Script, index: int, command: Command) -> str:
    """Make `command` number `index`, on the line after the command before it."""
    if index > 0:
        line = script.lines[index - 1] + 1
    elif script.commands:
        line = script.lines[0]
    else:
        return script.text + file_text([command])
    start = start_of_line(script.text, line)
    return script.text[:start] + file_text([command]) + script.text[start:]


def with_deleted(script: Script, index: int) -> str:
    start = start_of_line(script.text, script.lines[index])
    return script.text[:start] + script.text[script.text.index("\n", start) + 1 :]


def with_commands(script: Script, commands: Sequence[Command]) -> str:
    """Replace all the commands. The ignored lines stay, above the new ones."""
    ignored = (
        "".join(f"{line}\n" for line in lines if line.strip() and line not in EXACT)
        for _, lines, _ in batches_of_lines(script.text)
    )
    return "".join(ignored) + file_text(commands)


def start_of_line(text: str, number: int) -> int:
    """The position in `text` at which a line begins."""
    start = 0
    for first_number, lines, _ in batches_of_lines(text):
        before = lines[: number - first_number]
        start += sum(map(len, before)) + len(before)
        if len(before) < len(lines):
            break
    return start
