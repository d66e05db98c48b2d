/** A magnet. */
public class Dalek {
    public Dalek(int row, int col) {
        // TODO: remember the square
    }

    public int getRow() {
        return 0; // TODO
    }

    public int getCol() {
        return 0; // TODO
    }

    /** Takes one step toward Hex. */
    public void advanceTowards(Doctor doctor) {
        // TODO
    }

    /** Remembers that this magnet has stuck to another. */
    public void crash() {
        // TODO
    }

    public boolean hasCrashed() {
        return false; // TODO
    }
}
