public class Room {
    public static Room currentRoom;
    private int number;
    private String name;
    private String researchArea;
    private int nuggets;
    private Room east;
    private Room west;

    public Room(int number, String name, String researchArea, int nuggets) {
        this.number = number;
        this.name = name;
        this.researchArea = researchArea;
        this.nuggets = nuggets;
    }

    public String getName() { return name; }
    public void setName(String name) { this.name = name; }
    public Room getEast() { return east; }

    public void setEast(Room other) {
        east = other;
        other.west = this;
    }

    public int quizResearchArea(String answer) {
        return answer.equals(researchArea) ? nuggets : 0;
    }

    public String toString() {
        return "Room " + number + "\n" + name;
    }
}
