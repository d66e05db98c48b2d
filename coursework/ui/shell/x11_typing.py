"""Making text fields on X11 behave as they do on Windows and macOS."""

from __future__ import annotations

import tkinter as tk


def set_up_x11_fields(root: tk.Tk) -> None:
    root.event_delete("<<LineStart>>", "<Control-Key-a>")
    root.event_add("<<SelectAll>>", "<Control-Key-a>")
    keep_input_method_to_fields(root)


def keep_input_method_to_fields(root: tk.Tk) -> None:
    """The input method composes accents and other scripts, so only a text field needs it.

    Left on, it is told of every widget while a window opens, and it takes a game's letter keys.
    """

    def switch(on: bool) -> None:
        root.tk.call("tk", "useinputmethods", on)

    def enter(event: tk.Event[tk.Misc]) -> None:
        if not root.tk.call("tk", "useinputmethods"):
            switch(True)
            # It was off when the focus arrived, so it has yet to hear which field to serve.
            root.tk.call("event", "generate", event.widget, "<FocusIn>")

    switch(False)
    root.bind_class("TEntry", "<FocusIn>", enter, add=True)
    root.bind_class("TEntry", "<FocusOut>", lambda _: switch(False), add=True)
