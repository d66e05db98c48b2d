import java.io.IOException;
import java.util.Scanner;

/** The robot simulator. TASK.md says what it must do. */
public class Simulator {
    public static void main(String[] args) throws IOException {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Board file: ");
        String boardFile = keyboard.nextLine();
        System.out.print("Command file: ");
        String commandFile = keyboard.nextLine();
        simulate(readBoard(boardFile), readCommands(commandFile));
        // TODO: ask whether to quit or to go again.
    }

    /** Returns the rows of the board. */
    static char[][] readBoard(String fileName) throws IOException {
        throw new UnsupportedOperationException("write readBoard");
    }

    /** Returns a queue of the valid commands. */
    static MyQueue<String> readCommands(String fileName) throws IOException {
        MyQueue<String> commands = new MyQueue<>();
        // TODO: enqueue each line that is a command.
        return commands;
    }

    /** Obeys each command and prints the board, until the commands run out or the robot crashes. */
    static void simulate(char[][] board, MyQueue<String> commands) {
        throw new UnsupportedOperationException("write simulate");
    }
}
