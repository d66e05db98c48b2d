/** Hex, whom the player moves. */
public class Doctor {
    public static final int SIZE = 20;

    private int row;
    private int col;

    public Doctor(int row, int col) {
        this.row = row;
        this.col = col;
    }

    public int getRow() {
        return row;
    }

    public int getCol() {
        return col;
    }

    public void move(int toRow, int toCol) {
        boolean isFar = Math.abs(toRow - row) > 1 || Math.abs(toCol - col) > 1;
        row = isFar ? (int) (Math.random() * SIZE) : toRow;
        col = isFar ? (int) (Math.random() * SIZE) : toCol;
    }
}
