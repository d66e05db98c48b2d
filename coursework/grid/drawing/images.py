"""Tk images of sprites, at the one size that a board's squares have now."""

from __future__ import annotations

import tkinter as tk

from coursework.grid.drawing.raster import png_of
from coursework.grid.shapes import Sprite


class Images:
    """Also keeps them alive: a PhotoImage vanishes from the canvas with its last reference."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._images: dict[tuple[Sprite, str | None], tk.PhotoImage] = {}
        self.size = 0
        canvas.bind("<Destroy>", lambda _: self._images.clear(), add=True)

    def reset(self, size: int) -> None:
        self.size = size
        self._images.clear()

    def of(self, sprite: Sprite, background: str | None = None) -> tk.PhotoImage:
        """With a background the image is opaque, which Tk draws several times faster."""
        image = self._images.get((sprite, background))
        if image is None:
            png = png_of(sprite, self.size, background and self.hex_colour(background))
            image = tk.PhotoImage(master=self._canvas, data=png, format="png")
            self._images[sprite, background] = image
        return image

    def hex_colour(self, colour: str) -> str:
        """Any colour that Tk knows, such as "red", as "#RRGGBB"."""
        return "#" + bytes(part >> 8 for part in self._canvas.winfo_rgb(colour)).hex()
