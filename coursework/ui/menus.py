"""Menus made from actions."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import Any, TypeAlias

from coursework.ui.actions import Action, Controls
from coursework.ui.theme import Themed, line_height

SEPARATOR = None

# An item is an action, a separator, or a submenu's label and items. Items that are slow to find
# are given as a function, which is called when the menu is first opened.
Item: TypeAlias = "Action | tuple[str, Items] | None"
Items: TypeAlias = "Sequence[Item] | Callable[[], Sequence[Item]]"


class Menu(tk.Menu, Themed):
    def __init__(self, parent: tk.Misc, controls: Controls, items: Items) -> None:
        super().__init__(parent, tearoff=False, postcommand=self.refresh)
        self._controls = controls
        self._find_items = items if callable(items) else None
        self._actions: dict[int, Action] = {}
        self._ticks: dict[Action, tk.BooleanVar] = {}
        # On X11 a menu's only padding is a bevel, so an empty image gives the items some room.
        self._spacer: tk.PhotoImage = getattr(parent, "_spacer", None) or tk.PhotoImage(master=self)
        self._padding: dict[str, Any] = {"image": self._spacer, "compound": "left"}
        if controls.platform != "x11":
            self._padding = {}
        self.restyle()
        if not callable(items):
            self._fill(items)

    def refresh(self) -> None:
        """Bring the items up to date, just before they are seen."""
        if self._find_items is not None:
            self._fill(self._find_items())
            self._find_items = None
        for index, action in self._actions.items():
            enabled = self._controls.is_enabled(action)
            self.entryconfigure(index, state="normal" if enabled else "disabled")
            if action.checked:
                self._ticks[action].set(action.checked())

    def destroy(self) -> None:
        super().destroy()
        # Tk frees these only when Python does, and a window's own cycles would put that off.
        self._ticks.clear()
        self._padding.clear()
        del self._spacer

    def restyle(self) -> None:
        if self._controls.platform == "x11":  # elsewhere the system draws the menus
            palette, line = self.palette, line_height(self)
            self._spacer.configure(width=line // 4, height=line * 4 // 3)
            self.configure(
                background=palette.card,
                foreground=palette.text,
                activebackground=palette.wash,
                activeforeground=palette.text,
                selectcolor=palette.accent,
                disabledforeground=palette.disabled,
                activeborderwidth=0,
                borderwidth=0 if isinstance(self.master, tk.Toplevel) else 1,
                relief="solid",
            )

    def _fill(self, items: Sequence[Item]) -> None:
        initials = ""
        for index, item in enumerate(items):
            if item is None:
                self.add_separator()
            elif isinstance(item, Action):
                self._actions[index] = item
                self._add_action(item)
            else:
                label, submenu = item
                underline = next((n for n, c in enumerate(label.upper()) if c not in initials), 0)
                initials += label[underline].upper()
                menu = Menu(self, self._controls, submenu)
                self.add_cascade(label=label, menu=menu, underline=underline, **self._padding)

    def _add_action(self, action: Action) -> None:
        self._controls.bind(action)
        command = partial(self._controls.perform, action)
        shortcut = "".join(self._controls.key_labels(action)[:1])
        if self._controls.platform == "aqua" and not shortcut.startswith("Command"):
            shortcut = ""  # the macOS menu bar would take a plain key away from text fields
        options = {"label": action.label, "accelerator": shortcut, **self._padding}
        if action.checked:
            tick = self._ticks[action] = tk.BooleanVar(self)
            self.add_checkbutton(command=command, variable=tick, **options)
        else:
            self.add_command(command=command, **options)


def menu_button(parent: tk.Misc, controls: Controls, text: str, items: Items) -> ttk.Menubutton:
    button = ttk.Menubutton(parent, text=f"{text} ▾")
    button.configure(menu=Menu(button, controls, items))
    return button
