"""The real source of a function, coloured, for a demo's "Show the code"."""

from __future__ import annotations

import inspect
import keyword
import re
import textwrap
from collections.abc import Callable, Iterable

from coursework.ui.look.theme import MONO, text_width
from coursework.ui.widgets.textview import CodeView

Function = Callable[..., object]

TOKEN = re.compile(r'""".*?"""|#[^\n]*|"[^"\n]*"|\w+|.', re.DOTALL)
SPARE_LINES = 2  # for lines that wrap
INDENT = 4  # spaces
DEEPEST = 5  # indents


class SourceView(CodeView):
    def make_room_for(self, functions: Iterable[Function]) -> None:
        """Ask for the height of the longest of them."""
        longest = max(source_of(function).count("\n") + 1 for function in functions)
        self.text.configure(height=longest + SPARE_LINES)
        self.update_idletasks()

    def show(self, function: Function) -> None:
        self.heading.show(function.__module__.replace(".", "/") + ".py")
        self.clear()
        self.write_all((token, kind_of(token)) for token in TOKEN.findall(source_of(function)))
        self.hang_lines()

    def hang_lines(self) -> None:
        """Wrap each line to the right of its own start, so that the indentation still reads."""
        for number, line in enumerate(self.contents.split("\n"), 1):
            depth = min((len(line) - len(line.lstrip())) // INDENT, DEEPEST)
            self.text.tag_add(f"depth{depth}", f"{number}.0", f"{number}.end")

    def restyle(self) -> None:
        super().restyle()
        for depth in range(DEEPEST + 1):
            margin = text_width(self, " " * (depth * INDENT + 6), MONO)
            self.text.tag_configure(f"depth{depth}", lmargin2=margin)


def source_of(function: Function) -> str:
    return textwrap.dedent(inspect.getsource(function)).rstrip()


def kind_of(token: str) -> str:
    if token.startswith(("#", '"""')):
        return "comment"
    if token.startswith('"'):
        return "result"
    return "keyword" if keyword.iskeyword(token) else "plain"
