import java.util.Random;
import java.util.Scanner;

/** Plays one level in the terminal, with your classes. You need not change this file. */
public class Chase {
    private static final int SIZE = Doctor.SIZE;

    public static void main(String[] args) {
        int[] squares = new Random().ints(0, SIZE * SIZE).distinct().limit(4).toArray();
        Doctor doctor = new Doctor(squares[3] / SIZE, squares[3] % SIZE);
        Dalek[] daleks = new Dalek[3];
        for (int i = 0; i < daleks.length; i++) {
            daleks[i] = new Dalek(squares[i] / SIZE, squares[i] % SIZE);
        }
        Scanner keyboard = new Scanner(System.in);
        String outcome = "playing";
        while (outcome.equals("playing")) {
            draw(doctor, daleks);
            System.out.print("Row and column, or anything else to stop: ");
            int row = keyboard.hasNextInt() ? keyboard.nextInt() : -1;
            int col = keyboard.hasNextInt() ? keyboard.nextInt() : -1;
            if (row < 0 || row >= SIZE || col < 0 || col >= SIZE) {
                return;
            }
            doctor.move(row, col);
            outcome = Turn.takeTurn(doctor, daleks);
        }
        draw(doctor, daleks);
        System.out.println(outcome);
    }

    private static void draw(Doctor doctor, Dalek[] daleks) {
        char[][] mat = new char[SIZE][SIZE];
        mat[doctor.getRow()][doctor.getCol()] = 'H';
        for (Dalek dalek : daleks) {
            mat[dalek.getRow()][dalek.getCol()] = dalek.hasCrashed() ? '#' : 'm';
        }
        System.out.print("  ");
        for (int col = 0; col < SIZE; col++) {
            System.out.printf("%3d", col);
        }
        for (int row = 0; row < SIZE; row++) {
            System.out.printf("%n%2d", row);
            for (char letter : mat[row]) {
                System.out.printf("%3c", letter == 0 ? '.' : letter);
            }
        }
        System.out.println();
    }
}
