/** A room in the building. TASK.md says what it must do. */
public class Room {
    // TODO: a private field for each other attribute, and a static one for the current room.
    private int north, south, east, west;

    public Room(int number, String name, String researchArea, int nuggets) {
        // TODO: keep these four values, and set the numbers of the four neighbours.
    }

    public String getName() {
        // TODO: return the name. Then write an accessor for each of the other attributes.
        return null;
    }

    public void setName(String name) {
        // TODO: change the name. Then write a mutator for each other attribute that can change.
    }

    public int quizResearchArea(String answer) {
        // TODO: return the nuggets that this answer earns.
        return -99;
    }

    @Override
    public String toString() {
        // TODO: describe this room.
        return "";
    }
}
