"""File > Save picture, ready for any window's menu."""

from __future__ import annotations

import tkinter as tk

from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.services import Shell


def save_picture_action(shell: Shell, widget: tk.Misc, name: str) -> UserAction:
    """It saves the canvases in a widget or, while a demo hides that widget, those on stage."""

    def save() -> None:
        from coursework.grid.export.files import save_picture

        path = shell.choose_file_to_save("Save picture", f"{name}.png", ".png", ".svg")
        if path is not None:
            job = save_picture(widget if widget.winfo_viewable() else widget.winfo_toplevel(), path)
            shell.run_job("Drawing", job, lambda _: shell.tell(f"Saved {path.name}.", "success"))

    return UserAction("Save picture…", save, when=lambda: not shell.has_job, anytime=True)
