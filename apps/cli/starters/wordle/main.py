import json
import os
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

OK, WORD_NOT_FOUND, INVALID_USER, WON, LOST = range(5)
CORRECT, PRESENT, ABSENT = range(3)

# Words are in capitals. One of either list may be guessed.
ANSWERS = Path(os.environ["ARCADE_ANSWERS"]).read_text("utf-8").upper().split()
GUESSES = Path(os.environ["ARCADE_GUESSES"]).read_text("utf-8").upper().split()


def connect():
    """Starts a game, and returns an id that no other user has."""
    # TODO: draw an answer that is not the last one, and shares at most 2 letters with it.
    return 0


def guess(user_id, word):
    """Returns a status, and a result for each letter."""
    # TODO: check the user, then the word. Score it, and remove a user who has won or missed 6 times.
    return OK, [ABSENT] * len(word)


# The input and output are done.


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/connect":
            reply = {"user_id": connect()}
        else:
            request = json.loads(body)
            status, results = guess(request["user_id"], request["guess"].upper())
            reply = {"reply_status": status, "guess_results": results}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_request(self, *_):
        pass


if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler)
    print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
