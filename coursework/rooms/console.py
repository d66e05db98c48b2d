"""MinerQuest in a terminal.

This teaches how little an interface needs when the game is kept apart from it: print what is
new, read a line, and repeat.
"""

from __future__ import annotations

from coursework.rooms.quest import Phase, Quest


def play(quest: Quest) -> None:
    shown = 0
    while True:
        for message in quest.transcript[shown:]:
            print(message.text)
        shown = len(quest.transcript)
        if quest.phase is Phase.OVER:
            return
        try:
            quest.reply(input(f"{quest.phase.value}: "))
        except EOFError:
            print()  # nobody pressed Enter, so the prompt's line is still open
            quest.quit()
