"""Tk images of sprites, at the one size that a board's squares have now."""

from __future__ import annotations

import tkinter as tk
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from coursework.grid.checks import hex_colour, with_hex_colours
from coursework.grid.drawing.raster import png_of
from coursework.grid.shapes import Sprite, box


class SpriteImage(tk.PhotoImage):
    """An image that remembers its shapes, so that Save picture can draw them again, larger."""

    named: ClassVar[WeakValueDictionary[str, SpriteImage]] = WeakValueDictionary()

    def __init__(self, master: tk.Misc, sprite: Sprite, square: int, **options: Any) -> None:
        super().__init__(master=master, **options)
        self.sprite = sprite
        self.square = square  # the pixels in 100 of the sprite's units
        self.named[str(self)] = self


class Images:
    """Also keeps them alive: a PhotoImage vanishes from the canvas with its last reference."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._images: dict[tuple[Sprite, str | None], SpriteImage] = {}
        self._good: dict[int, Sprite] = {}  # by id, because a mistaken one may have no hash
        self.size = 0
        canvas.bind("<Destroy>", lambda _: self._images.clear(), add=True)

    def reset(self, size: int) -> None:
        self.size = size
        self._images.clear()

    def checked(self, sprite: Sprite) -> Sprite:
        """Raise now whatever drawing a sprite would. A game uses the same few again and again."""
        if self._good.get(id(sprite)) is not sprite:
            with_hex_colours(self._canvas, sprite)
            if len(self._good) > 100:
                self._good.clear()
            self._good[id(sprite)] = sprite
        return sprite

    def of(self, sprite: Sprite, background: str | None = None) -> tk.PhotoImage:
        """With a background the image is opaque, which Tk draws several times faster."""
        image = self._images.get((sprite, background))
        if image is None:
            canvas = self._canvas
            shapes = with_hex_colours(canvas, sprite)
            paper = background and hex_colour(canvas, background)
            png = png_of(shapes, self.size, paper)
            if paper:
                shapes = (box(paper, 0, 0, 100, 100), *shapes)
            image = SpriteImage(canvas, shapes, self.size, data=png, format="png")
            self._images[sprite, background] = image
        return image
