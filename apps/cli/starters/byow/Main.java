import java.util.*;

public class Main {
    static final int WIDTH = 80, HEIGHT = 30;
    static final char NOTHING = ' ', WALL = '#', FLOOR = '.', AVATAR = '@';

    /** Returns world[x][y] after keys such as N123SWWD:Q. (0, 0) is the bottom left. */
    static char[][] getWorldFromInput(String keys) {
        // TODO: N, a seed and S build rooms and hallways. W, A, S and D move. :Q saves, and L loads.
        char[][] world = new char[WIDTH][HEIGHT];
        for (char[] column : world) Arrays.fill(column, NOTHING);
        world[2][1] = AVATAR;
        return world;
    }

    // The input and output are done.

    public static void main(String[] args) {
        char[][] world = getWorldFromInput(args[args.length - 1]);
        for (int y = world.length == 0 ? -1 : world[0].length - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (char[] column : world) row.append(column[y]);
            System.out.println(row);
        }
    }
}
