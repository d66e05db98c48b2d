"""Playing a lecture demo: the bar with its captions and buttons, which drives the stage."""

from __future__ import annotations

from functools import partial
from typing import Any

from coursework.core.scenes import Listing, Scene
from coursework.ui.look.theme import (
    GAP,
    HEADING,
    STRONG,
    TITLE,
    Themed,
    Tone,
    line_height,
    text_width,
)
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.base_window import BaseWindow
from coursework.ui.shell.bottom_bars import BottomBar
from coursework.ui.widgets.basic import Banner, Label, Paragraph, frame_in, set_visible
from coursework.ui.widgets.stage import Demos, Stage

CAPTION_SHARE = 1 / 7  # of the window's height. Captions that need more are set in smaller type.


class DemoPlayer(BottomBar, Themed):
    def __init__(self, window: BaseWindow, demos: Demos, leave: UserAction) -> None:
        super().__init__(window)
        self.stage = Stage(window.body, demos)
        self.scene = demos.scenes[0]
        self.index = 0  # of the slide
        self._listing: Listing | None = None
        self._wants_code = False

        self.columnconfigure(0, weight=1)
        self._notice = Banner(self)
        self._notice.grid(row=0, columnspan=2, sticky="ew", pady=(0, GAP))
        self.caption = Paragraph(self)
        self.caption.grid(row=1, columnspan=2, sticky="new")
        self._place = Label(self)
        self._place.configure(font=HEADING, width=1)
        self._place.grid(row=2, sticky="ew")
        self._add_buttons(leave)
        for label in (self.caption, self._place):
            label.bind("<Configure>", lambda _: self.restyle(), add=True)

    def _add_buttons(self, leave: UserAction) -> None:
        def turner(label: str, offset: int, *keys: str) -> UserAction:
            def has_slide() -> bool:
                return self.is_open and 0 <= self.index + offset < len(self.scene.slides)

            turn = partial(self._turn, offset)
            return UserAction(label, turn, *keys, when=has_slide, anytime=True)

        def scroller(key: str, lines: int) -> UserAction:
            scroll = partial(self.stage.code.text.yview_scroll, lines, "units")
            label = f"Demo: scroll the code {key.lower()}"
            return UserAction(label, scroll, key, when=self._is_code_seen, passive=True)

        # A key's position outranks its letter, so a window's letter pad would swallow a plain C.
        has_pad = any("Position c" in action.keys for action in self.window.controls.keyed)
        code = UserAction(
            "Demo: show the code",
            self._toggle_code,
            *(("c", "Position c") if has_pad else ("c",)),
            when=lambda: self.is_open and self._listing is not None,
            checked=self._is_code_seen,
            passive=True,
        )
        self.window.controls.bind(scroller("Up", -1), scroller("Down", 1))
        row = frame_in(self)
        row.grid(row=2, column=1, pady=(GAP, 0))
        button = partial(self.window.controls.button, row)
        back = turner("Demo: back", -1, "Prior", "Left")
        others = button(code, "Show the code"), button(leave, "Leave"), button(back, "Back")
        self._next = button(turner("Demo: next, or reveal", 1, "space", "Next", "Right"))
        self._next.configure(style="Primary.TButton", width=-len("Reveal"))
        for each in (*others, self._next):
            each.pack(side="left", padx=(GAP, 0))

    def play(self, scene: Scene[Any]) -> None:
        self.scene, self.index = scene, 0
        self._wants_code = self._wants_code or scene.code_first
        self.stage.begin(scene)
        self.stage.pack(fill="both", expand=True)
        self.appear()
        self._turn(0)
        self.restyle()
        self.window.focus_set()

    def disappear(self) -> None:
        self.stage.pack_forget()
        self.stage.clear()
        super().disappear()

    def show_notice(self, notice: tuple[str, Tone] | None) -> None:
        if notice is not None:
            self._notice.announce(*notice)
        set_visible(self._notice, notice is not None)

    def restyle(self) -> None:
        """Keep room for the scene's longest caption, or the stage would jump from step to step."""
        if self.caption.winfo_width() <= 1:  # not on the screen yet
            return
        shown = self.caption.text
        for font in (TITLE, STRONG):
            self.caption.configure(font=font)
            height = 0
            for step in self.scene.steps:
                for text in (step.caption, step.question):
                    self.caption.show(text)
                    height = max(height, self.caption.winfo_reqheight())
            if height <= max(self.window.winfo_height() * CAPTION_SHARE, 2 * line_height(self)):
                break
        self.rowconfigure(1, minsize=height)
        self.caption.show(shown)
        self._show_place()

    def _turn(self, offset: int) -> None:
        scene = self.scene
        self.index += offset
        slide = scene.slides[self.index]
        step, state = scene.steps[slide.step], scene.state_on(slide)
        self.caption.show(step.question if slide.is_asking else step.caption)
        self._next.configure(text="Reveal" if slide.is_asking else "Next")
        self._show_place()
        self._listing = scene.listing_on(slide, state)
        self.stage.show_code(self._listing if self._wants_code else None)
        has_acted = offset > 0 and step.act is not None and not slide.is_asking
        self.stage.show(scene.subjects_on(slide), state, animate=has_acted)

    def _show_place(self) -> None:
        count = f"{self.scene.slides[self.index].step + 1} of {len(self.scene.steps)}".upper()
        whole = f"{self.scene.title.upper()} · {count}"
        fits = text_width(self, whole + " ", HEADING) < self._place.winfo_width()
        self._place.show(whole if fits else count)

    def _toggle_code(self) -> None:
        self._wants_code = not self._wants_code
        self.stage.show_code(self._listing if self._wants_code else None)

    def _is_code_seen(self) -> bool:
        return self.is_open and self.stage.has_code
