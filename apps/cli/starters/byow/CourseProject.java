import core.AutograderBuddy;
import java.io.PrintStream;

/** Prints the world that a course project's own getWorldFromInput returns. */
public class CourseProject {
    /** Change this if your avatar's tile has another character. */
    static final char AVATAR = '@';

    /** Keeps kinds of ground apart, such as floor and grass, in ASCII, which any system can print. */
    static char ground(char character) {
        if (character == '\u00b7') return '.';
        return character > ' ' && character <= '~' && character != '#' ? character : (char) ('a' + character % 26);
    }

    public static void main(String[] args) {
        // Whatever the project prints for debugging must not become part of the world.
        PrintStream out = System.out;
        System.setOut(System.err);

        var world = AutograderBuddy.getWorldFromInput(args[args.length - 1]);
        int height = world == null || world.length == 0 ? 0 : world[0].length;
        for (int y = height - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (var column : world) {
                var tile = column[y];
                if (tile.character() == AVATAR) row.append('@');
                else if (AutograderBuddy.isBoundaryTile(tile)) row.append('#');
                else row.append(AutograderBuddy.isGroundTile(tile) ? ground(tile.character()) : ' ');
            }
            out.println(row);
        }
    }
}
