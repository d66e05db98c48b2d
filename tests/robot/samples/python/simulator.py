"""A right solution to the robot assignment."""

from linked_queue import LinkedQueue

STEPS = {"Move Up": (-1, 0), "Move Down": (1, 0), "Move Left": (0, -1), "Move Right": (0, 1)}


def read_lines(name):
    with open(name) as file:
        return [line.strip() for line in file if line.strip()]


def read_commands(name):
    commands = LinkedQueue()
    for line in read_lines(name):
        if line in STEPS:
            commands.enqueue(line)
    return commands


def show(board, row, col):
    for index, line in enumerate(board):
        print(line[:col] + "O" + line[col + 1 :] if index == row else line)
    print()


def simulate(board, commands):
    row, col = 0, 0
    show(board, row, col)
    while not commands.is_empty():
        down, right = STEPS[commands.dequeue()]
        row, col = row + down, col + right
        if not (0 <= row < len(board) and 0 <= col < len(board[row])) or board[row][col] == "X":
            print("CRASH")
            return
        show(board, row, col)


def main():
    print("Welcome to the robot simulator")
    while True:
        board = read_lines(input("Board file: "))
        commands = read_commands(input("Command file: "))
        simulate(board, commands)
        if input("Run another simulation? (yes/no) ").strip().lower() != "yes":
            break


if __name__ == "__main__":
    main()
