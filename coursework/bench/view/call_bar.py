"""The buttons that call a class's constructor and methods, and the fields for their arguments."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from math import inf
from tkinter import ttk

from coursework.bench.kit import MainClass
from coursework.bench.offers import Offer, offers_of
from coursework.bench.session import Session
from coursework.ui.look.theme import GAP, HALF_GAP, STRONG, line_height
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.menus import Items, Menu, menu_button
from coursework.ui.shell.services import Shell
from coursework.ui.widgets.basic import Label, focus_now, frame_in, set_text
from coursework.ui.widgets.flow import FlowRow

MOST_BUTTONS = 6
FEW_BUTTONS = 4  # for a class with more methods than that, which go in a menu
LOW_WINDOW = 25  # lines of text. A lower window has room for only one row of buttons.


class CallBar(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        session: Session,
        shell: Shell,
        code_menu: Items,
        ask_for_arguments: Callable[[Offer], object],
    ) -> None:
        super().__init__(parent)
        self._session, self._controls = session, shell.controls
        self._ask_for_arguments = ask_for_arguments
        self._code = menu_button(self, shell.controls, "Code", code_menu)
        self._row = FlowRow(self)
        self._chooser: ttk.Menubutton | None = None
        self._shown: tuple[MainClass, bool, float] | None = None
        self._objects: list[str] = []
        self._buttoned: list[Offer] = []
        parent.bind("<Configure>", lambda _: self.show(), add=True)
        for index in range(MOST_BUTTONS):
            press = partial(self._press_button, index)
            has_one = partial(self._has_button, index)
            self._controls.bind(
                UserAction(f"Button {index + 1}", press, f"{index + 1}", when=has_one)
            )

    def show(self) -> None:
        history, objects = self._session.history, self._session.objects
        if history is None:
            return
        wanted = history.main, len(objects) > 1, self._room()
        if wanted != self._shown:
            self._shown, self._objects = wanted, []
            self._build(*self._shown)
        label = history.code.label
        retitle(self._code, f"Code: {label if len(label) <= 18 else label[:17] + '…'} ▾")
        if self._chooser is not None:
            retitle(self._chooser, self._aim())
            if objects != self._objects:
                self._objects = objects
                self._list_objects(self._chooser)

    def _room(self) -> float:
        """The width that the buttons must fit, in lines of text, or infinity if they may wrap."""
        window, line = self.winfo_toplevel(), line_height(self)
        is_low = 1 < window.winfo_height() < LOW_WINDOW * line
        return self.master.winfo_width() // line if is_low else inf

    def _build(self, main: MainClass, has_choice: bool, room: float) -> None:
        offers = list(offers_of(main.info))
        # The assignment's own methods come first, after one constructor.
        first = [offer for offer in offers if offer.kind == "new"][:1]
        first += [offer for role in main.roles for offer in offers if offer.name == role]
        plain = [offer for offer in dict.fromkeys([*first, *offers]) if not offer.group]
        self._buttoned = plain if len(plain) <= MOST_BUTTONS else plain[:FEW_BUTTONS]
        menus = {group: [o for o in offers if o.group == group] for group in ("Get", "Set")}

        self._code.pack_forget()
        if room == inf:  # otherwise the menu bar's Code will do
            self._code.pack(side="right", anchor="n", padx=(GAP, 0))
        for count in range(len(self._buttoned), -1, -1):
            self._fill_row(plain[:count], menus | {"More": plain[count:]}, has_choice)
            widths = [each.winfo_reqwidth() for each in self._row.winfo_children()]
            if sum(widths) + self.winfo_pixels(GAP) * len(widths) <= room * line_height(self):
                break

    def _fill_row(
        self, buttons: list[Offer], menus: dict[str, list[Offer]], has_choice: bool
    ) -> None:
        self._row.destroy()
        self._row = row = FlowRow(self)
        row.pack(fill="x")
        for offer in buttons:
            row.add(self._controls.button(row, self._action(offer)))
        for title, members in menus.items():
            if members:
                row.add(menu_button(row, self._controls, title, list(map(self._action, members))))
        self._chooser = ttk.Menubutton(row, text=self._aim()) if has_choice else None
        if self._chooser is not None:
            row.add(self._chooser)

    def _aim(self) -> str:
        return f"Call on {self._session.target[:12]} ▾"

    def _list_objects(self, chooser: ttk.Menubutton) -> None:
        session = self._session

        def choice(name: str) -> UserAction:
            return UserAction(
                name, partial(session.aim_at, name), checked=lambda: session.target == name
            )

        for old in chooser.winfo_children():
            old.destroy()
        chooser.configure(menu=Menu(chooser, self._controls, list(map(choice, self._objects[:30]))))

    def _action(self, offer: Offer) -> UserAction:
        needs_fields = offer.parameters or offer.kind == "new"
        run = self._ask_for_arguments if needs_fields else self._session.call
        return UserAction(offer.label, partial(run, offer), when=partial(self._can_call, offer))

    def _can_call(self, offer: Offer) -> bool:
        return offer.static or bool(self._session.target)

    def _has_button(self, index: int) -> bool:
        return index < len(self._buttoned) and self._can_call(self._buttoned[index])

    def _press_button(self, index: int) -> None:
        self._controls.ignore_held_keys()  # or a held digit would type itself into the first field
        self._action(self._buttoned[index]).run()


def retitle(button: ttk.Menubutton, text: str) -> None:
    if button["text"] != text:
        button.configure(text=text)


class ArgumentForm(ttk.Frame):
    """A field for each argument of one call."""

    def __init__(self, parent: tk.Misc, session: Session, shell: Shell) -> None:
        super().__init__(parent, style="Wash.TFrame", padding=GAP)
        self._session, self._shell = session, shell
        self.offer: Offer | None = None
        self._row = FlowRow(self)
        self._fields: list[ttk.Entry] = []
        self._call = UserAction("Call", self._submit, when=lambda: self.offer is not None)
        self._cancel = UserAction("Cancel a call", self.close, "Escape", when=self._call.when)
        shell.controls.bind(self._cancel)

    def open(self, offer: Offer) -> None:
        session, controls = self._session, self._shell.controls
        self.offer = offer
        self._row.destroy()
        self._row = row = FlowRow(self)
        row.pack(fill="x")
        owner = "" if offer.static else f"{session.target[:12]}."
        title = Label(row, owner + offer.label[:32])
        title.configure(font=STRONG)
        row.add(title)

        names = [parameter.name for parameter in offer.parameters]
        texts = session.suggestions(offer)
        if offer.kind == "new":
            names, texts = [*names, "variable"], [*texts, session.free_name()]
        self._fields = [self._add_field(*each) for each in zip(names, texts, strict=True)]
        row.add(controls.button(row, self._call, style="Primary.TButton"))
        row.add(controls.button(row, self._cancel, "Cancel"))
        self.grid()
        self._fields[0].selection_range(0, "end")
        focus_now(self._fields[0])

    def close(self) -> None:
        if self.offer is not None:
            self.offer = None
            self.grid_remove()
            self._shell.take_focus()

    def _add_field(self, name: str, text: str) -> ttk.Entry:
        pair = frame_in(self._row)
        Label(pair, name[:20], "Small").pack(side="left", padx=HALF_GAP)
        cancel = partial(self._shell.controls.perform, self._cancel)
        field = self._shell.controls.entry(pair, self._call, cancel)
        field.configure(width=min(max(len(text) + 1, 6), 18))
        field.pack(side="left")
        set_text(field, text)
        pair.update_idletasks()  # so that the row knows its size
        self._row.add(pair)
        return field

    def _submit(self) -> None:
        assert self.offer is not None
        texts = [field.get() for field in self._fields]
        into = texts.pop() if self.offer.kind == "new" else ""
        self._session.call(self.offer, texts, into)
        self.close()
