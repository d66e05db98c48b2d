"""Restyling Tk: the named fonts from one text size, and ttk's clam theme from one palette."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from coursework.ui.look.palettes import Palette
from coursework.ui.look.theme import (
    BODY,
    DISPLAY,
    GAP,
    HALF_GAP,
    HEADING,
    MONO,
    SMALL,
    STRONG,
    TITLE,
)

# Each of our fonts is the system's own, at some multiple of its size.
OUR_FONTS = {
    STRONG: (1.0, "bold"),
    SMALL: (0.9, "normal"),
    HEADING: (0.8, "bold"),
    TITLE: (1.25, "bold"),
    DISPLAY: (2.0, "bold"),
}
SYSTEM_FONTS = {BODY: 1.0, MONO: 0.9, "TkIconFont": 1.0}  # the last is for X11's file dialog
SMALLEST_CODE = 9  # points

# The text styles. Each has a form for every surface: "Quiet.TLabel", "Quiet.Card.TLabel".
LABELS = {
    "Quiet": (BODY, "quiet"),
    "Small": (SMALL, "quiet"),
    "Heading": (HEADING, "quiet"),
    "Strong": (STRONG, "text"),
    "Title": (TITLE, "text"),
    "Display": (DISPLAY, "text"),
    "Mono": (MONO, "quiet"),
    "Accent": (SMALL, "accent"),
    "Warning": (BODY, "warning"),
    "Error": (BODY, "error"),
    "Crash": (TITLE, "error"),
}


class Fonts:
    def __init__(self, root: tk.Tk) -> None:
        self._call = root.tk.call
        self._normal_size = int(self._call("font", "configure", BODY, "-size"))
        family = self._call("font", "configure", BODY, "-family")
        for name, (_, weight) in OUR_FONTS.items():
            self._call("font", "create", name, "-family", family, "-weight", weight)
        # Loading a font takes as long as making ten widgets, so menus and fields share this one.
        for widget in ("Menu", "TEntry"):
            root.option_add(f"*{widget}.font", BODY)

    def scale(self, percent: int) -> None:
        multiples = SYSTEM_FONTS | {name: multiple for name, (multiple, _) in OUR_FONTS.items()}
        for name, multiple in multiples.items():
            normal = self._normal_size * multiple
            if name == MONO and 0 < normal < SMALLEST_CODE:  # a negative size is in pixels
                normal = SMALLEST_CODE
            size = round(normal * percent / 100)
            self._call("font", "configure", name, "-size", size)


def apply_palette(root: tk.Tk, palette: Palette) -> None:
    style = ttk.Style(root)
    style.theme_use("clam")
    style.configure(
        ".",
        **flat(palette.window),
        foreground=palette.text,
        bordercolor=palette.border,
        selectbackground=palette.accent,
        selectforeground=palette.on_accent,
        focuscolor=palette.text,
        arrowcolor=palette.quiet,
    )
    style.map(".", background=[], foreground=[], selectbackground=[], selectforeground=[])
    style_surfaces(style, palette)
    style_buttons(style, palette)
    style_fields(style, palette)
    # Tk 8.6's file list on X11 is always white, but takes its text colour from the desktop.
    for dialog in ("TkFDialog", "TkChooseDir"):
        root.option_add(f"*{dialog}*Canvas.foreground", "black")
    style.configure("Treeview", background=palette.card)  # the list in Tk 9's file dialog on X11


def flat(colour: str) -> dict[str, str]:
    """One colour for a face and for the two bevels that clam draws round it."""
    return {"background": colour, "lightcolor": colour, "darkcolor": colour}


def style_surfaces(style: ttk.Style, palette: Palette) -> None:
    style.configure("Card.TFrame", background=palette.card)
    style.configure("Edge.TFrame", background=palette.border)
    style.configure("Wash.TFrame", background=palette.wash)
    style.configure("Code.TFrame", background=palette.code)
    style.configure("Card.TLabel", background=palette.card)
    style.configure("Wash.TLabel", background=palette.wash)
    style.configure("Code.TLabel", background=palette.code, foreground=palette.code_quiet)
    for name, (font, role) in LABELS.items():
        for surface in ("TLabel", "Card.TLabel", "Wash.TLabel"):
            style.configure(f"{name}.{surface}", font=font, foreground=getattr(palette, role))


def style_buttons(style: ttk.Style, palette: Palette) -> None:
    def colour_buttons(name: str, face: str, text: str, edge: str, hover: str) -> None:
        faces = [("disabled", palette.window), ("selected", palette.wash), ("active", hover)]
        style.configure(name, **flat(face), foreground=text, bordercolor=edge, focuscolor=text)
        style.map(
            name,
            background=faces,
            lightcolor=faces,
            darkcolor=faces,
            foreground=[("disabled", palette.disabled), ("selected", palette.accent)],
            bordercolor=[
                ("disabled", palette.border),
                ("selected", palette.accent),
                ("focus", palette.accent),
                ("pressed", palette.accent),
            ],
        )

    style.layout("TMenubutton", style.layout("TButton"))
    for name in ("TButton", "TMenubutton"):
        style.configure(name, padding=(GAP, HALF_GAP), width=-4, anchor="center", relief="raised")
        colour_buttons(name, palette.card, palette.text, palette.border, palette.wash)
    colour_buttons(
        "Primary.TButton", palette.accent, palette.on_accent, palette.accent, palette.accent_hover
    )
    colour_buttons("Muted.TButton", palette.window, palette.quiet, palette.border, palette.window)
    style.configure("Link.TButton", padding=0, anchor="w", width=0)
    colour_buttons("Link.TButton", palette.card, palette.accent, palette.card, palette.wash)
    style.map("Link.TButton", background=[("active", palette.wash)], foreground=[])
    style.map("Link.TButton", lightcolor=[], darkcolor=[], bordercolor=[("focus", palette.accent)])
    style.configure("Plain.Link.TButton", foreground=palette.text)


def style_fields(style: ttk.Style, palette: Palette) -> None:
    style.configure(
        "TEntry",
        **flat(palette.card),
        fieldbackground=palette.card,
        insertcolor=palette.text,
        padding=(HALF_GAP, "2p"),
    )
    edges = [("invalid", palette.error), ("focus", palette.accent)]
    style.map("TEntry", bordercolor=edges, lightcolor=edges, background=[])
    style.map("TEntry", fieldbackground=[("disabled", palette.window)])
    style.configure("TProgressbar", **flat(palette.accent), troughcolor=palette.shade)

    # A scrollbar is only a thumb in a trough.
    for way in ("Vertical", "Horizontal"):
        style.layout(
            f"{way}.TScrollbar",
            [(f"{way}.Scrollbar.trough", {"children": [(f"{way}.Scrollbar.thumb", {})]})],
        )
    style.configure(
        "TScrollbar",
        **flat(palette.soft_solid),
        troughcolor=palette.shade,
        bordercolor=palette.shade,
        gripcount=0,  # Tk 8.6
        gripsize=0,  # Tk 9
        arrowsize="6p",
    )
    style.configure("Code.Vertical.TScrollbar", troughcolor=palette.code, bordercolor=palette.code)
    style.map("TScrollbar", background=[("active", palette.accent)])
