import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

/** A right solution to the robot assignment. */
public class Simulator {
    static final int SIZE = 10;

    public static void main(String[] args) throws FileNotFoundException {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Welcome to the robot simulator");
        do {
            System.out.println("Board file:");
            char[][] board = readBoard(keyboard.nextLine());
            System.out.println("Command file:");
            simulate(board, readCommands(keyboard.nextLine()));
            System.out.println("Run another simulation? (yes/no)");
        } while (keyboard.nextLine().trim().equalsIgnoreCase("yes"));
    }

    static char[][] readBoard(String name) throws FileNotFoundException {
        char[][] board = new char[SIZE][];
        try (Scanner file = new Scanner(new File(name))) {
            for (int row = 0; row < SIZE; row++) {
                board[row] = file.nextLine().toCharArray();
            }
        }
        return board;
    }

    static LinkedQueue<String> readCommands(String name) throws FileNotFoundException {
        LinkedQueue<String> commands = new LinkedQueue<>();
        try (Scanner file = new Scanner(new File(name))) {
            while (file.hasNextLine()) {
                String line = file.nextLine().trim();
                if (line.matches("Move (Up|Down|Left|Right)")) {
                    commands.enqueue(line);
                }
            }
        }
        return commands;
    }

    static void simulate(char[][] board, LinkedQueue<String> commands) {
        int row = 0;
        int col = 0;
        show(board, row, col);
        while (!commands.isEmpty()) {
            switch (commands.dequeue()) {
                case "Move Up": row--; break;
                case "Move Down": row++; break;
                case "Move Left": col--; break;
                default: col++;
            }
            if (row < 0 || row >= SIZE || col < 0 || col >= SIZE || board[row][col] == 'X') {
                System.out.println("CRASH");
                return;
            }
            show(board, row, col);
        }
    }

    static void show(char[][] board, int robotRow, int robotCol) {
        for (int row = 0; row < SIZE; row++) {
            char[] line = board[row].clone();
            if (row == robotRow) {
                line[robotCol] = 'O';
            }
            System.out.println(line);
        }
        System.out.println();
    }
}
