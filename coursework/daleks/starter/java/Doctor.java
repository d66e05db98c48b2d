/** Hex, whom the player moves. */
public class Doctor {
    /** The rows and columns of the mat. */
    public static final int SIZE = 20;

    public Doctor(int row, int col) {
        // TODO: remember the square
    }

    public int getRow() {
        return 0; // TODO
    }

    public int getCol() {
        return 0; // TODO
    }

    /** Steps, waits or teleports, depending on how far away this square is. */
    public void move(int row, int col) {
        // TODO
    }
}
