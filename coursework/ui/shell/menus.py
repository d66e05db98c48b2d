"""Menus made from actions. Each is filled when it is first opened, so that windows open quickly."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import Any, TypeAlias

from coursework.ui.look.theme import Themed, line_height
from coursework.ui.shell.actions import Controls, UserAction

SEPARATOR = None

# An item is an action, a separator, or a submenu's label and items. Items that are slow to find
# are given as a function, and have no keys.
Item: TypeAlias = "UserAction | tuple[str, Items] | None"
Items: TypeAlias = "Sequence[Item] | Callable[[], Sequence[Item]]"


class Menu(tk.Menu, Themed):
    def __init__(self, parent: tk.Misc, controls: Controls, items: Items) -> None:
        super().__init__(parent, tearoff=False, postcommand=self.refresh)
        self._controls = controls
        self._unfilled: Items | None = items
        self._actions: dict[int, UserAction] = {}
        self._ticks: dict[UserAction, tk.BooleanVar] = {}
        self._padding: dict[str, Any] = {}
        bind_keys(controls, items)

    def refresh(self) -> None:
        """Bring the items up to date, just before they are seen."""
        if self._unfilled is not None:
            items, self._unfilled = self._unfilled, None
            self.restyle()
            self._fill(items() if callable(items) else items)
        for index, action in self._actions.items():
            enabled = self._controls.is_enabled(action) and not self._controls.is_frozen
            self.entryconfigure(index, state="normal" if enabled else "disabled")
            if action.checked:
                self._ticks[action].set(action.checked())

    def restyle(self) -> None:
        if self._unfilled is not None or self._controls.platform != "x11":
            return  # everywhere but on X11, the system draws the menus
        palette, line = self.palette, line_height(self)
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
        # A menu's only padding is a bevel, so an empty image gives the items some room.
        self._padding = self._padding or {"image": tk.PhotoImage(master=self), "compound": "left"}
        self._padding["image"].configure(width=line // 4, height=line * 4 // 3)

    def destroy(self) -> None:
        super().destroy()
        self._ticks.clear()  # Tk frees variables and images only when Python does
        self._padding.clear()

    def _fill(self, items: Sequence[Item]) -> None:
        initials = ""
        for index, item in enumerate(items):
            if item is None:
                self.add_separator()
            elif isinstance(item, UserAction):
                self._actions[index] = item
                self._add_action(item)
            else:
                label, submenu = item
                underline = next((n for n, c in enumerate(label.upper()) if c not in initials), 0)
                initials += label[underline].upper()
                menu = Menu(self, self._controls, submenu)
                self.add_cascade(label=label, menu=menu, underline=underline, **self._padding)

    def _add_action(self, action: UserAction) -> None:
        command = partial(self._controls.perform, action)
        shortcut = "".join(self._controls.key_labels(action)[:1])
        if self._controls.platform == "aqua" and not shortcut.startswith("Command"):
            shortcut = ""  # the macOS menu bar would take a plain key away from text fields
        if shortcut and self._padding:
            shortcut += "  "  # or it would touch the border
        options = {"label": action.label, "accelerator": shortcut, **self._padding}
        if action.checked:
            tick = self._ticks[action] = tk.BooleanVar(self)
            self.add_checkbutton(command=command, variable=tick, **options)
        else:
            self.add_command(command=command, **options)


def bind_keys(controls: Controls, items: Items) -> None:
    """A key beside a menu item is only a label until it is bound."""
    for item in () if callable(items) else items:
        if isinstance(item, UserAction):
            controls.bind(item)
        elif item is not None:
            bind_keys(controls, item[1])


def menu_button(parent: tk.Misc, controls: Controls, text: str, items: Items) -> ttk.Menubutton:
    button = ttk.Menubutton(parent, text=f"{text} ▾")
    button.configure(menu=Menu(button, controls, items))
    return button
