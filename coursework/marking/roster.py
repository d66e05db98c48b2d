"""What the class window shows of its rows: which of them, in what order, and the chosen one."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from coursework.core.text import simplified
from coursework.marking.results import Verdict
from coursework.marking.rows import Row

Filter = Callable[[Row], bool]
EVERYONE = "Everyone"
FILTERS: dict[str, Filter] = {
    EVERYONE: lambda _: True,
    "Need a look": lambda row: row.needs_a_look,
    "Have a fault": lambda row: bool(row.causes),
}
WORST_FIRST = (Verdict.WRONG, Verdict.CANNOT_TELL, None, Verdict.RIGHT)


class Roster:
    def __init__(self, rows: Sequence[Row] = ()) -> None:
        self.rows = rows  # a run that is going on replaces them one by one
        self.filter_name = EVERYONE
        self.sort_column = 0  # the student, then each group of checks, then the points
        self.is_reversed = False
        self._keeps: Filter = FILTERS[EVERYONE]
        self._chosen: int | None = None  # its place in `rows`, which sorting does not change
        self._listed: list[int] = []
        self.refresh()

    @property
    def listed(self) -> list[Row]:
        return [self.rows[number] for number in self._listed]

    @property
    def chosen(self) -> Row | None:
        return None if self._chosen is None else self.rows[self._chosen]

    @property
    def position(self) -> int | None:
        return None if self._chosen is None else self._listed.index(self._chosen)

    def refresh(self) -> None:
        self._listed = [number for number, row in enumerate(self.rows) if self._keeps(row)]
        if self.sort_column:
            self._listed.sort(key=lambda number: self._rank(self.rows[number]))
        if self.is_reversed:
            self._listed.reverse()
        if self._chosen not in self._listed:
            self.choose(0)

    def choose(self, position: int) -> None:
        last = len(self._listed) - 1
        self._chosen = self._listed[max(0, min(position, last))] if self._listed else None

    def choose_next_look(self) -> bool:
        """Go to the next listed student who needs a look, round from the top, if there is one."""
        after = (self.position or 0) + 1
        for number in self._listed[after:] + self._listed[:after]:
            if self.rows[number].needs_a_look:
                self._chosen = number
                return True
        return False

    def sort_by(self, column: int) -> None:
        """Asking for the same column again turns the order round."""
        self.is_reversed = column == self.sort_column and not self.is_reversed
        self.sort_column = column
        self.refresh()
        self.choose(0)

    def show_only(self, name: str, keeps: Filter) -> None:
        self.filter_name, self._keeps = name, keeps
        self.refresh()

    def find(self, text: str) -> None:
        def is_named(row: Row) -> bool:
            return simplified(text) in simplified(f"{row.student.name} {row.student.id}")

        self.show_only(f"“{text.strip()}”" if text.strip() else EVERYONE, is_named)

    def _rank(self, row: Row) -> tuple[bool, int]:
        if not row.is_marked:
            return True, 0
        if self.sort_column <= len(row.columns):
            return False, WORST_FIRST.index(row.columns[self.sort_column - 1])
        return False, -1 if row.points is None else row.points
