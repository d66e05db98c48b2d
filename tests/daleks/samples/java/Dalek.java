/** A magnet. This one keeps itself still once it has crashed. */
public class Dalek {
    private int row;
    private int col;
    private boolean crashed;

    public Dalek(int row, int col) {
        this.row = row;
        this.col = col;
    }

    public int getRow() {
        return row;
    }

    public int getCol() {
        return col;
    }

    public void advanceTowards(Doctor doctor) {
        if (!crashed) {
            row += Integer.signum(doctor.getRow() - row);
            col += Integer.signum(doctor.getCol() - col);
        }
    }

    public void crash() {
        crashed = true;
    }

    public boolean hasCrashed() {
        return crashed;
    }
}
