import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;

public class Main {
    static final int OK = 0, WORD_NOT_FOUND = 1, INVALID_USER = 2, WON = 3, LOST = 4;
    static final int CORRECT = 0, PRESENT = 1, ABSENT = 2;

    record Reply(int status, List<Integer> results) {}

    /** Words are in capitals. One of either list may be guessed. */
    static List<String> answers, guesses;

    /** Starts a game, and returns an id that no other user has. */
    static long connect() {
        // TODO: draw an answer that is not the last one, and shares at most 2 letters with it.
        return 0;
    }

    /** Returns a status, and a result for each letter. */
    static Reply guess(long userId, String word) {
        // TODO: check the user, then the word. Score it, and remove a user who has won or missed 6 times.
        return new Reply(OK, Collections.nCopies(word.length(), ABSENT));
    }

    // The input and output are done.

    static List<String> readWords(String name) throws IOException {
        return Files.readString(Path.of(System.getenv(name))).toUpperCase(Locale.ROOT).lines().toList();
    }

    /** The value of a field of flat JSON. */
    static String field(String name, String json) {
        Matcher found = Pattern.compile("\"" + name + "\"\\s*:\\s*\"?([^\",}]*)").matcher(json);
        return found.find() ? found.group(1).trim() : "";
    }

    static String answer(String path, String json) {
        if (path.equals("/connect")) return "{\"user_id\":" + connect() + "}";
        Reply reply = guess(Long.parseLong(field("user_id", json)), field("guess", json).toUpperCase(Locale.ROOT));
        return "{\"reply_status\":" + reply.status + ",\"guess_results\":" + reply.results + "}";
    }

    public static void main(String[] args) throws IOException {
        answers = readWords("ARCADE_ANSWERS");
        guesses = readWords("ARCADE_GUESSES");
        System.setProperty("sun.net.httpserver.nodelay", "true");
        int port = Integer.parseInt(System.getenv("PORT"));
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", port), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                String json = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
                byte[] reply = answer(exchange.getRequestURI().getPath(), json).getBytes();
                exchange.getResponseHeaders().set("Content-Type", "application/json");
                exchange.sendResponseHeaders(200, reply.length);
                exchange.getResponseBody().write(reply);
            } catch (RuntimeException error) {
                error.printStackTrace();
            }
        });
        server.start();
        System.out.println("Listening on http://127.0.0.1:" + server.getAddress().getPort());
    }
}
