"""A window that can put the user's work aside, untouched, and play a lecture demo instead."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING, Any, ClassVar

from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.bottom_bars import BottomBar
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR, Item, Items
from coursework.ui.shell.work_window import WorkWindow
from coursework.ui.start import window_class

if TYPE_CHECKING:  # these are slow to load, and no window needs them for its first paint
    from coursework.core.scenes import Scene
    from coursework.ui.shell.demo import DemoPlayer


class DemoWindow(WorkWindow):
    """Its own widgets go in `desk`, which gives way to the stage during a demo."""

    DEMOS: ClassVar[str]  # where its `Demos` are, as "module.NAME"
    MORE_DEMOS: ClassVar[str] = ""  # another window, whose demos are listed after its own

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.demo: DemoPlayer | None = None
        self._bars_put_aside: list[BottomBar] = []  # such as the offer of unsaved work
        self.desk = ttk.Frame(self.body)
        self.desk.pack(fill="both", expand=True)

    def before_demo(self) -> None:
        """Pause whatever runs by itself."""

    def after_demo(self) -> None:
        """Carry on with it."""

    @classmethod
    def scenes(cls) -> Sequence[Scene[Any]]:
        scenes: Sequence[Scene[Any]] = window_class(cls.DEMOS).scenes
        return scenes

    @property
    def in_demo(self) -> bool:
        return self.demo is not None and self.demo.is_open

    def is_busy(self) -> bool:
        return self.in_demo or super().is_busy()

    def show(self) -> None:
        if self.demo is not None:
            self.demo.show_notice(self.shell.notice)
        super().show()

    def demos_menu(self) -> tuple[str, Items]:
        return "Demos", partial(self.demo_actions, self.desktop, self)

    @classmethod
    def demo_actions(cls, desktop: Desktop, window: DemoWindow | None = None) -> list[Item]:
        """A menu of the demos. With no window to play them in, choosing one opens it."""

        def play(scene: Scene[Any]) -> None:
            host = window or cls.open(desktop)
            host.attempt(partial(host.play_demo, scene))

        items: list[Item] = [
            UserAction(scene.title, partial(play, scene), anytime=True) for scene in cls.scenes()
        ]
        if cls.MORE_DEMOS:
            items += [SEPARATOR, *window_class(cls.MORE_DEMOS).demo_actions(desktop)]
        return items

    def play_demo(self, scene: Scene[Any]) -> None:
        self.shell.cancel_job()
        self.shell.close_prompt()
        if self.demo is None:
            leave = UserAction(
                "Demo: leave", self.leave_demo, "Escape", when=lambda: self.in_demo, anytime=True
            )
            player = window_class("ui.shell.demo.DemoPlayer")
            self.demo = player(self, window_class(self.DEMOS), leave)
        if not self.in_demo:
            self.before_demo()
            self._bars_put_aside = [bar for bar in self.pack_slaves() if isinstance(bar, BottomBar)]
            for part in (self.desk, self.status, *self._bars_put_aside):
                part.pack_forget()
        self.demo.play(scene)

    def leave_demo(self) -> None:
        if self.demo is not None and self.in_demo:
            self.demo.disappear()
            self.desk.pack(fill="both", expand=True)
            self.status.pack(side="bottom", fill="x", before=self.pack_slaves()[0])
            for bar in self._bars_put_aside:
                if bar.is_open:
                    bar.appear()
            self.after_demo()

    def may_close(self) -> bool:
        if self.in_demo:  # a question about unsaved work should be asked with that work in view
            self.attempt(self.leave_demo)
        return super().may_close()
