import java.io.*;
import java.util.*;

public class Main {
    static final int LEFT = 0, UP = 1, RIGHT = 2, DOWN = 3;
    static final int RED = 0, ORANGE = 1, YELLOW = 2;

    // (0, 0) is the top left cell, and a body is listed head first.
    record Cell(int x, int y) {}
    record Segment(int x, int y, int direction, int colour) {}
    record Score(int total, int red, int orange, int yellow) {}

    static int cols, rows;

    /** Red from 0, orange from 15 and yellow from 30. */
    static int appleColour(int lifeTime) {
        return RED; // TODO
    }

    /** Returns the score once one more apple is eaten. */
    static Score addScore(int colour, Score score) {
        return score; // TODO: red is worth 3, orange 2 and yellow 1.
    }

    /** Returns the n-th cell outside the body, counting from 1 in reading order. */
    static Cell spawnApple(int n, List<Cell> body) {
        return new Cell(0, 0); // TODO
    }

    /** Moves the segments once, and returns "playing", "lost" or "won". */
    static String move(int wanted, Cell apple, int colour, List<Segment> segments) {
        return "playing"; // TODO
    }

    /** The autopilot: returns the direction to go in. */
    static int chooseMove(Cell apple, int lifeTime, int direction, List<Cell> body) {
        return direction; // TODO
    }

    // The input and output are done.

    static StringTokenizer fields;

    static int next() {
        return Integer.parseInt(fields.nextToken());
    }

    static List<Cell> readBody() {
        List<Cell> body = new ArrayList<>();
        for (int left = next(); left > 0; left--) body.add(new Cell(next(), next()));
        return body;
    }

    static String answer(String word) {
        int first = next();
        if (word.equals("age")) return "" + appleColour(first);
        if (word.equals("score")) {
            Score score = addScore(first, new Score(next(), next(), next(), next()));
            return score.total + " " + score.red + " " + score.orange + " " + score.yellow;
        }
        if (word.equals("spawn")) {
            Cell cell = spawnApple(first, readBody());
            return cell.x + " " + cell.y;
        }
        if (word.equals("move")) {
            Cell apple = new Cell(next(), next());
            int colour = next();
            List<Segment> segments = new ArrayList<>();
            for (int left = next(); left > 0; left--) segments.add(new Segment(next(), next(), next(), next()));
            String reply = move(first, apple, colour, segments) + " " + segments.size();
            for (Segment s : segments) reply += " " + s.x + " " + s.y + " " + s.direction + " " + s.colour;
            return reply;
        }
        Cell apple = new Cell(Integer.parseInt(word), first);
        return "" + "LURD".charAt(chooseMove(apple, next(), next(), readBody()));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        fields = new StringTokenizer(in.readLine());
        cols = next();
        rows = next();
        for (String line; (line = in.readLine()) != null; System.out.flush()) {
            fields = new StringTokenizer(line);
            System.out.println(answer(fields.nextToken()));
        }
    }
}
