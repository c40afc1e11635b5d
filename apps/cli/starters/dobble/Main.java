import java.util.*;

public class Main {
    /** Returns cards of `size` symbols, of which every two share exactly one. */
    static List<List<Integer>> generateDeck(int size) {
        // TODO: a complete deck has size * size - size + 1 cards.
        List<Integer> card = new ArrayList<>();
        for (int symbol = 0; symbol < size; symbol++) card.add(symbol);
        return List.of(card);
    }

    // The input and output are done.

    public static void main(String[] args) {
        for (List<Integer> card : generateDeck(Integer.parseInt(args[args.length - 1]))) {
            StringJoiner line = new StringJoiner(",");
            for (int symbol : card) line.add("S" + symbol);
            System.out.println(line);
        }
    }
}
