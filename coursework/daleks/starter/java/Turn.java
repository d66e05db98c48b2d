public class Turn {
    /** Hex has moved. Lets the magnets answer, and returns "playing", "cleared" or "captured". */
    public static String takeTurn(Doctor doctor, Dalek[] daleks) {
        return "playing"; // TODO
    }
}
