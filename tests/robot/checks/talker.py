"""A student's whole program, with a choice of ways to hold its dialog and to get it wrong.

Its arguments are its habits. Handed in as a submission, it gets them in a line before this text.
"""

import os
import sys
import time

HABITS = globals().get("HABITS") or sys.argv[1:]
MOVES = {"Move Up": (-1, 0), "Move Down": (1, 0), "Move Left": (0, -1), "Move Right": (0, 1)}
# The closing question, and whether an answer means "go again".
CLOSINGS = {
    "yes or no": ("Play again? (y/n)", lambda answer: answer == "y"),
    "numbers": ("1) Stop\n2) One more\nYour choice:", lambda answer: int(answer) == 2),
    "a word": ("Say encore for more. Anything else quits.", lambda answer: answer == "encore"),
    "French": ("On recommence, oui ou non ?", lambda answer: answer == "oui"),
    "more files": ("Say yes to load other files", lambda answer: answer == "yes"),
    "letters": ("[S]tart or E(x)it:", lambda answer: answer != "x"),
    "never quits": ("Type 'quit' to quit:", lambda answer: True),
    "never restarts": ("Press Enter to quit", lambda answer: False),
}
USUAL = "Type true to quit:", lambda answer: answer != "true"


def ask(question):
    print(question, flush=True)
    if "greedy" in HABITS:  # as a new Scanner for each question is: it takes all that is there
        line = b""
        while not line.endswith(b"\n"):
            line += os.read(0, 999)
        return line.decode().splitlines()[0]
    return input()


def read(question, name):
    if "fixed names" not in HABITS:
        name = ("./" if "dot slash" in HABITS else "") + ask(question)
    with open(name, "w+" if "empties files" in HABITS else "r", newline="") as file:
        text = file.read()
    return text.split("\n") if "keeps CR" in HABITS else text.splitlines() or [""]


def read_board():
    if "ten rows only" in HABITS:
        with open(ask("Board file:")) as file:
            rows = file.read().split("\n")
        return [row[0] + row[1:10] for row in rows]
    rows = [row.strip() for row in read("Board file:", "board.txt") if row]
    return [*rows[1:], "\0" * 10] if "loses the top row" in HABITS else rows


def read_commands():
    return read("Command file:", "robotCommands.txt")


def draw(rows, robot):
    glyphs = {"X": "■", "_": "·", "O": "Ø"} if "symbols" in HABITS else {}
    end = "\r\n" if "Windows lines" in HABITS else "\n"
    for row, cells in enumerate(rows):
        cells = ["O" if (row, col) == robot else cell for col, cell in enumerate(cells)]
        print("".join(glyphs.get(cell, cell) for cell in cells), end=end)
    if "pauses" in HABITS:
        ask("Weiter mit der Eingabetaste")
    if "animates" in HABITS:
        time.sleep(1)


def play(rows, queue, robot):
    if "small queue" in HABITS:
        del queue[40:]
    if "throws at junk" in HABITS:
        queue[:] = [line for line in queue if MOVES[line]]
    while queue:
        if queue[0] not in MOVES:
            if "stops at junk" in HABITS:
                break
            if "floods at junk" in HABITS:
                print("That is no command. " * 20)
            elif "spins at junk" not in HABITS:
                queue.pop(0)
            continue
        line = queue.pop(0)
        print(">", line)
        row, col = robot[0] + MOVES[line][0], robot[1] + MOVES[line][1]
        is_inside = 0 <= row < len(rows) and 0 <= col < len(rows[0])
        if not is_inside and "throws at the edge" in HABITS:
            raise IndexError("no such row")
        is_blind = "blind going back" in HABITS and line in ("Move Up", "Move Left")
        if "no top edge" in HABITS and row < 0:  # Python's row -1 is the last one
            is_inside = 0 <= col < len(rows[0])
        if not is_inside or (rows[row][col] == "X" and not is_blind):
            print("CRASH")
            for line in queue if "retries the crash" in HABITS else ():
                print(f"> {line}\nCRASH")
            if "exits at a crash" in HABITS:
                sys.exit()
            break
        robot = row, col
        draw(rows, robot)
    return robot


def menu():
    rows = lines = None
    while True:
        choice = ask("1. Quit\n2. Load commands\n3. Load a board\n4. Run\nChoose:")
        if choice == "1":
            return
        if choice == "2":
            lines = read_commands()
        elif choice == "3":
            rows = read_board()
        elif choice == "4" and rows and lines:
            play(rows, list(lines), (0, 0))


def main():
    question, goes_again = next((CLOSINGS[name] for name in HABITS if name in CLOSINGS), USUAL)
    start, queue, rows, lines = (0, 0), [], None, None
    print("Welcome. Hit an X and it is CRASH!" if "warns" in HABITS else "Welcome")
    while True:
        if "commands first" in HABITS:
            lines, rows = read_commands(), read_board()
        elif not (rows and "same files" in HABITS):
            rows, lines = read_board(), read_commands()
        if "waits to start" in HABITS:
            ask("Press Enter to begin")
        queue = (queue if "old commands" in HABITS else []) + lines
        end = play(rows, queue, start)
        start = end if "old square" in HABITS else start
        print("Simulation end")
        if "waits silently" in HABITS:
            input()
            return
        if "never asks" in HABITS:
            return
        if "two questions" in HABITS and ask("Quit? yes/no") == "yes":
            return
        if "no way out" not in HABITS and not goes_again(ask(question)):
            return


if __name__ == "__main__":
    menu() if "menu" in HABITS else main()
