"""Guessing what to type at a student's question. Guesses only decide what is tried first."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from coursework.robot.checks.printed.lines import visible_lines
from coursework.robot.checks.printed.wording import LONGEST_PROMPT, WORD, any_of
from coursework.robot.world import EMPTY

BOARD, COMMANDS = "{board}", "{commands}"  # stand for the names of the two files
ENTER = ""
PROMPT_LINES = 10

TWO_LETTERS = re.compile(r"[^\W_XO]{2}")  # which no row of a board has
ASKS_FOR = {
    BOARD: any_of(r"board|\bmap|grid|maze|environment|world"),
    COMMANDS: any_of(r"command|instruction|\bmoves\b|movement"),
}
FILE = any_of(r"file|\bname|\bpath")
OFFERS_DEFAULTS = any_of(r"\buse\b.*\b(default|sample|example)s?\b.*\?")
RUN = any_of(r"\b(run|start|begin|simulat|play|execut|go\b|continue|next)")
AGAIN = any_of(r"again|restart|another|different|\bnew\b|continue|re-?run|replay|reset|retry")
QUIT_OR_EXIT = r"q\W?uit|\be\W?x\W?it|exit"  # also as [Q]uit and E(x)it
QUIT = any_of(QUIT_OR_EXIT, r"\bstop|\bend\b|terminat|leave|close|\bdone")
WAY_OUT = any_of(
    QUIT_OR_EXIT, r"terminat|\b(to|or) (stop|end|leave|close|finish)\b|[\"'](stop|end|done)[\"']"
)
USUAL_AGAIN = ENTER, "y", "yes", "n", "no", "false", "true", "1", "2", "0", "restart", "r", "again"
USUAL_QUIT = "true", "quit", "q", "n", "no", "y", "yes", "false", "exit", "end", "0", "2", "1"

KEY = re.compile(
    r"""(?<!\w)["'“‘\[(<](\w{1,12})["'”’\])>]"""  # "quit", [Q], (1)
    r"|(?<=\w)[\[(](\w)[\])](?=\w)"  # E(x)it
    r"|(?:^|(?<=\s))(-?\d|[a-z])\s?[.):=-]+\s?(?=[^\W\d])"  # 1. Run, Q) Quit
    r"|\b(?:enter|type|press|input|hit|or) (?!enter\b|return\b)(-?\w{1,12})(?= (?:to|for|if)\b)"
    r"|(?<!\S)(-?\d)(?= (?:to|for)\b)",  # 1 to run
    re.IGNORECASE | re.MULTILINE,
)
PAIR = any_of(r"\b(y|yes|true|n|no|false)\s?(?:/|or)\s?(y|yes|true|n|no|false)\b")


class Option(NamedTuple):
    answer: str
    label: str  # the words after it, which usually say what it does


def prompt_in(turn: str) -> str:
    """The lines of words with which a turn ends."""
    words: list[str] = []
    for line in reversed(visible_lines(turn[-PROMPT_LINES * LONGEST_PROMPT :])):
        line = line.strip()[-LONGEST_PROMPT:]
        is_row = line.count(EMPTY) > len(line) // 4 and not TWO_LETTERS.search(line)
        if len(words) == PROMPT_LINES or (is_row and WORD.search(line)):
            break
        if WORD.search(line):
            words.insert(0, line)
    return "\n".join(words)


def question_in(turn: str) -> str:
    """The last line of words, without the numbers that may differ each time that it is asked."""
    return re.sub(r"\d+", "0", prompt_in(turn).rpartition("\n")[2])


def options_in(prompt: str) -> list[Option]:
    keys = list(KEY.finditer(prompt))
    ends = [key.start() for key in keys[1:]] + [len(prompt)]
    options = [
        Option(key[key.lastindex or 0], prompt[key.end() : end].partition("\n")[0])
        for key, end in zip(keys, ends, strict=False)
    ]
    return options + [Option(answer, "") for pair in PAIR.findall(prompt) for answer in pair]


def ranked(prompt: str, wanted: re.Pattern[str], unwanted: re.Pattern[str]) -> list[str]:
    def rank(option: Option) -> tuple[bool, bool]:
        words = f"{option.answer} {option.label}"
        return not wanted.search(words), bool(unwanted.search(words))

    return [option.answer for option in sorted(options_in(prompt), key=rank)]


def towards_a_run(prompt: str, given: Iterable[str]) -> list[str]:
    """Answers that may lead on to a run, likeliest first."""
    files = [file for file in ASKS_FOR if file not in given]
    question = prompt.rpartition("\n")[2]
    options = ranked(prompt, ASKS_FOR[files[0]] if files else RUN, QUIT)
    files.sort(key=lambda file: not ASKS_FOR[file].search(question))
    is_menu = len(options) > 1 and not (FILE.search(question) and len(options_in(question)) < 2)
    answers = [*options, *files] if is_menu else [*files, *options]
    if OFFERS_DEFAULTS.search(question):  # refuse, or we would never see it ask for the files
        answers = ["no", "n", *answers]
    return unique([*answers, ENTER, "y", "yes", "1", "no", "n"])


def to_go_again(prompt: str) -> list[str]:
    """Last come the question's own words, which in any language are likely to hold the answer."""
    words = re.findall(r"\w{1,12}", prompt.rpartition("\n")[2])[-20:]
    return unique([*ranked(prompt, AGAIN, QUIT), *USUAL_AGAIN, *words])


def to_quit(prompt: str) -> list[str]:
    return unique([*ranked(prompt, QUIT, AGAIN), *USUAL_QUIT, ENTER])


def unique(answers: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(answers))
