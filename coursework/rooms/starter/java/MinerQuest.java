import java.util.Scanner;

public class MinerQuest {
    private static final Scanner KEYBOARD = new Scanner(System.in);

    static int quizPlayer(Room office) {
        // TODO: give the player a few tries at the research area, and return the nuggets won.
        return 0;
    }

    public static void main(String[] args) {
        // TODO: make at least five rooms, and play the game that TASK.md describes.
        Room office = new Room(244, "Dr. Novick's Office", "graphics", 10);
        System.out.println("Welcome to MinerQuest.");
        System.out.println(office);
    }
}
