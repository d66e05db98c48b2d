public class Turn {
    public static String takeTurn(Doctor doctor, Dalek[] daleks) {
        for (Dalek dalek : daleks) {
            dalek.advanceTowards(doctor);
        }
        boolean allCrashed = true;
        for (Dalek dalek : daleks) {
            for (Dalek other : daleks) {
                if (other != dalek && isOn(other, dalek.getRow(), dalek.getCol())) {
                    dalek.crash();
                }
            }
            if (isOn(dalek, doctor.getRow(), doctor.getCol())) {
                return "captured";
            }
            allCrashed &= dalek.hasCrashed();
        }
        return allCrashed ? "cleared" : "playing";
    }

    private static boolean isOn(Dalek dalek, int row, int col) {
        return dalek.getRow() == row && dalek.getCol() == col;
    }
}
