"""Mark a class: a table that fills as the results come, and the chosen student's faults."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from threading import Thread

from coursework.core.errors import InputError
from coursework.core.files import MIB, read_text
from coursework.core.jobs import in_background
from coursework.core.text import count_of, excerpt, short_name
from coursework.marking.assignment import load_assignment
from coursework.marking.class_run import ClassRun
from coursework.marking.feedback import points_text
from coursework.marking.folder import CODE, FEEDBACK_FILE, MARKS_FILE, ResultsFolder
from coursework.marking.reports import Report, with_output
from coursework.marking.roster import EVERYONE, FILTERS, Roster
from coursework.marking.rows import Row, commonest_faults, headline
from coursework.marking.view.class_form import ClassForm
from coursework.marking.view.faults import Buttons, Heading
from coursework.marking.view.file_manager import open_folder
from coursework.marking.view.results_window import POLL, ResultsWindow
from coursework.marking.view.table import MARKS, Cell, Column
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR, Item, menu_button
from coursework.ui.widgets.basic import set_visible


class ClassWindow(ResultsWindow):
    NAME = "Mark a class"
    HELP = "class_help.txt"

    def __init__(self, desktop: Desktop, app: str) -> None:
        super().__init__(desktop, app)
        self.folder: ResultsFolder | None = None  # None while the form is shown
        self.run: ClassRun | None = None
        self.roster = Roster()
        self._report: tuple[Row | None, Report | None] = None, None

        idle = partial(UserAction, when=lambda: self.run is None)
        listing = partial(UserAction, when=self._has_results)
        reopen = idle("Reopen earlier results…", self._choose_results, "Mod+o")
        another = idle("Mark another download", self._back_to_form, "Mod+n")
        open_results = listing("Open the results", self._open_results, "Mod+e")
        go_on = UserAction("Go on marking", self._go_on, "F5", when=self._can_go_on, once=True)
        cancel = UserAction("Cancel", self._stop, "Escape", when=lambda: self.run is not None)
        find = listing("Find a student…", self._find, "Mod+f")
        next_look = listing("Next that needs a look", self._next_look, "n")
        filters = [
            listing(name, partial(self._filter, name), checked=partial(self._is_filter, name))
            for name in FILTERS
        ]
        self.add_menus(
            [another, reopen, open_results],
            (
                "Assignment",
                [
                    go_on,
                    cancel,
                    SEPARATOR,
                    next_look,
                    find,
                    ("Show", filters),
                    ("Sort by", self._sorts),
                ],
            ),
        )
        button = partial(self.controls.button, self.buttons)
        self._filter_button = menu_button(self.buttons, self.controls, EVERYONE, [*filters, find])
        self._cancel_button = button(cancel)
        self._go_on_button = button(go_on, style="Primary.TButton")
        self._open_button = button(open_results, style="Primary.TButton")
        self.add_buttons(
            self._filter_button, self._cancel_button, self._go_on_button, self._open_button
        )
        self.form = ClassForm(self.body, self.shell, app, self.mark, reopen)
        self.form.grid(row=2, sticky="nsew")
        self.shell.panes.append(self.form)
        self.form.download.focus_set()
        self.show()

    # Marking

    def mark(self, download: Path, out: Path, seed: int | None) -> None:
        job = in_background(partial(ClassRun, self.assignment, download, out, seed))
        self.shell.run_job("Reading the download", job, self._start)

    def _start(self, run: ClassRun) -> None:
        objection = run.objection()
        if objection and not self.shell.confirm("Replace these results?", objection, "Replace"):
            run.wait()
            return
        run.start()
        self.run, self.folder, self.roster = run, run.folder, Roster(run.rows)
        self.shell.take_focus()
        self._collect(run)

    def _collect(self, run: ClassRun) -> None:
        try:
            if run.collect():
                self.roster.refresh()
        except Exception:
            self._stop()
            raise
        if run.left:
            self.poller.start(2 * POLL, partial(self.attempt, partial(self._collect, run), True))
        else:
            self._stop()
            self._tell_of_strays()

    def _stop(self) -> None:
        run, self.run = self.run, None
        if run is not None:
            self.poller.cancel()
            try:
                run.finish()
            finally:
                Thread(target=run.wait, daemon=True).start()
                self.roster.refresh()

    def _can_go_on(self) -> bool:
        return self._has_results() and self.run is None

    def _go_on(self) -> None:
        if self.folder and self.folder.index:
            self.mark(Path(self.folder.index.download), self.folder.path, None)

    def leave(self) -> None:
        self.attempt(self._stop)  # what is finished is kept, so there is nothing to ask
        super().leave()

    # Earlier results

    def _has_results(self) -> bool:
        return self.folder is not None

    def _back_to_form(self) -> None:
        self.folder, self.roster = None, Roster()
        self.form.download.focus_set()

    def _choose_results(self) -> None:
        if path := self.shell.choose_folder(f"Choose the folder that holds {MARKS_FILE}"):
            self.reopen(path)

    def reopen(self, path: Path) -> None:
        folder = ResultsFolder(path)
        if folder.index is None:
            raise InputError("There are no results of marking in this folder.", path)
        if folder.index.app != self.assignment.app:
            try:
                load_assignment(folder.index.app)
            except ImportError:
                raise InputError("These results are for an unknown assignment.", path) from None
            other = ClassWindow(self.desktop, folder.index.app)
            other.attempt(partial(other.reopen, path))
            return
        job = in_background(partial(folder.rows, self.assignment))
        self.shell.run_job("Reading the results", job, partial(self._show_earlier, folder))

    def _show_earlier(self, folder: ResultsFolder, rows: list[Row]) -> None:
        self.folder, self.roster = folder, Roster(rows)
        self.shell.take_focus()
        self._tell_of_strays()
        if folder.path / MARKS_FILE in folder.edited_tables():
            self.shell.tell(f"{MARKS_FILE} has been edited. This shows the marks as first given.")

    def _tell_of_strays(self) -> None:
        if self.folder and self.folder.index and (strays := self.folder.index.strays):
            names = excerpt(", ".join(strays), 160)
            self.shell.tell(f"Nobody's, so not marked: {names}", "warning")

    def _open_results(self) -> None:
        if self.folder:
            open_folder(self.folder.path)

    # The table

    @property
    def position(self) -> int:
        return self.roster.position or 0

    def choose(self, position: int) -> None:
        self.roster.choose(position)

    def sort_by(self, column: int) -> None:
        self.roster.sort_by(column)

    def _columns(self) -> list[Column]:
        groups = [Column(title, "mark") for title in self.assignment.columns]
        return [Column("Student", "text"), *groups, Column("Points", "number")]

    def _sorts(self) -> list[Item]:
        return [
            UserAction(column.title, partial(self.sort_by, number), when=self._has_results)
            for number, column in enumerate(self._columns())
        ]

    def _filter(self, name: str) -> None:
        self.roster.show_only(name, FILTERS[name])

    def _is_filter(self, name: str) -> bool:
        return self.roster.filter_name == name

    def _find(self) -> None:
        self.shell.prompt("Part of a student's name or id", "", self.roster.find)

    def _next_look(self) -> None:
        if not self.roster.choose_next_look():
            self.shell.tell("Nobody listed here needs a look.")

    def show(self) -> None:
        index = self.folder.index if self.folder else None
        subject = self.assignment.title
        if index:
            subject += f" · {short_name(Path(index.download).name)}"
        self.show_title(subject)
        self.heading.show(subject)
        self.subheading.show(headline(self.roster.rows) if index else "Mark a class")
        self.status.summary.show(f"Seed {index.seed}" if index else "")
        hint = "↑ ↓ choose a student · N goes to the next that needs a look"
        self.status.hint.show(hint if index else "Enter starts")
        is_whole = all(row.is_marked for row in self.roster.rows)
        set_visible(self.form, not index)
        set_visible(self.results_area, bool(index))
        set_visible(self._filter_button, bool(index))
        set_visible(self._cancel_button, bool(self.run))
        set_visible(self._go_on_button, self._can_go_on() and not is_whole)
        set_visible(self._open_button, self._can_go_on() and is_whole)
        if index:
            self._show_table()
            self._show_student()
        super().show()

    def _show_table(self) -> None:
        roster, listed = self.roster, self.roster.listed
        self._filter_button.configure(text=f"{excerpt(roster.filter_name, 20)} ▾")
        order = roster.sort_column, roster.is_reversed
        self.table.show(
            self._columns(), len(listed), lambda row: cells_of(listed[row]), roster.position, order
        )
        if self.run:
            self.show_footer(self.run.progress(), 1 - self.run.left / len(roster.rows))
        elif faults := commonest_faults(roster.rows):
            cause, count = faults[0]
            self.show_footer(f"Commonest fault: {cause} ({count_of(count, 'student')})", None)
        else:
            self.show_footer("No faults were found.", None)

    # The chosen student

    def _chosen_report(self) -> Report | None:
        row = self.roster.chosen
        if row is not self._report[0] and self.folder:
            self._report = (
                row,
                self.folder.report_of(row.student) if row and row.is_marked else None,
            )
        return self._report[1]

    def _show_student(self) -> None:
        row, report = self.roster.chosen, self._chosen_report()
        if row is None:
            self.faults.show(Heading(self.roster.filter_name, "Nobody", "Show everyone again."), {})
            return
        name, number = row.student.name, row.student.id
        language = report.language if report else ""
        who = " · ".join(filter(None, dict.fromkeys([name, number, language])))
        if report is None:
            self.faults.show(Heading(who, "Not marked yet", ""), {})
            return
        points = points_text(self.assignment.rubric.score(report.results))
        remarks = " ".join([*row.student.remarks, *report.notes])
        heading = Heading(who, points, "Style and comments are left to you.", remarks)
        self.faults.show(heading, report.results)

    def buttons_for(self, name: str) -> Buttons:
        row, report = self.roster.chosen, self._chosen_report()
        if not (row and report and self.folder):
            return ()
        place, who = self.folder.place_of(row.student), row.student.name
        if name:
            return self.ways_to_see(
                name, with_output(place, name, report.results[name]), place / CODE, who
            )

        def show_feedback() -> None:
            self.show_text(f"Feedback · {who}", read_text(place / FEEDBACK_FILE, 16 * MIB))

        return [("Feedback", show_feedback), ("Code", partial(open_folder, place / CODE))]


def cells_of(row: Row) -> list[Cell]:
    if not row.is_marked:
        return [Cell(row.student.name, "quiet")]
    if row.points is None:
        points = Cell("look", "warning")
    else:
        points = Cell(f"! {row.points}", "warning") if row.look else Cell(str(row.points))
    return [Cell(row.student.name), *(MARKS[verdict] for verdict in row.columns), points]
