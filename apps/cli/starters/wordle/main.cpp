#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

using std::string;

enum { OK, WORD_NOT_FOUND, INVALID_USER, WON, LOST };
enum { CORRECT, PRESENT, ABSENT };

struct Reply {
  int status;
  std::vector<int> results;
};

// Words are in capitals. One of either list may be guessed.
std::vector<string> answers, guesses;

// Starts a game, and returns an id that no other user has.
unsigned connectUser() {
  // TODO: draw an answer that is not the last one, and shares at most 2 letters with it.
  return 0;
}

// Returns a status, and a result for each letter.
Reply guess(unsigned userId, const string& word) {
  // TODO: check the user, then the word. Score it, and remove a user who has won or missed 6 times.
  return {OK, std::vector<int>(word.size(), ABSENT)};
}

// The input and output are done.

const char* setting(const char* name) {
  if (const char* value = std::getenv(name)) return value;
  std::fprintf(stderr, "Set %s first.\n", name);
  std::exit(1);
}

string capitals(string text) {
  for (char& letter : text) letter = std::toupper(static_cast<unsigned char>(letter));
  return text;
}

std::vector<string> readWords(const char* name) {
  std::ifstream file(setting(name));
  std::vector<string> words;
  for (string word; file >> word;) words.push_back(capitals(word));
  return words;
}

// The value of a header, or of a field of flat JSON.
string valueOf(const string& name, const string& request) {
  size_t at = request.find(name);
  if (at != string::npos) at = request.find_first_not_of(": \"", at + name.size());
  if (at == string::npos) return "";
  return request.substr(at, request.find_first_of("\",}\r", at) - at);
}

string readRequest(int client) {
  string request;
  char buffer[4096];
  for (ssize_t size; (size = read(client, buffer, sizeof buffer)) > 0;) {
    request += capitals(string(buffer, size));
    size_t end = request.find("\r\n\r\n");
    size_t length = std::atoi(valueOf("CONTENT-LENGTH", request).c_str());
    if (end != string::npos && request.size() >= end + 4 + length) break;
  }
  return request;
}

string answer(const string& request) {
  if (request.find("POST /CONNECT") == 0) return "{\"user_id\":" + std::to_string(connectUser()) + "}";
  Reply reply = guess(std::atoll(valueOf("\"USER_ID\"", request).c_str()), valueOf("\"GUESS\"", request));
  string results;
  for (int result : reply.results) results += (results.empty() ? "" : ",") + std::to_string(result);
  return "{\"reply_status\":" + std::to_string(reply.status) + ",\"guess_results\":[" + results + "]}";
}

int main() {
  answers = readWords("ARCADE_ANSWERS");
  guesses = readWords("ARCADE_GUESSES");
  std::signal(SIGPIPE, SIG_IGN);

  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  address.sin_port = htons(std::atoi(setting("PORT")));
  socklen_t size = sizeof address;
  int server = socket(AF_INET, SOCK_STREAM, 0), yes = 1;
  setsockopt(server, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  if (bind(server, (sockaddr*)&address, size) || listen(server, 128)) return std::perror("PORT"), 1;
  getsockname(server, (sockaddr*)&address, &size);
  std::printf("Listening on http://127.0.0.1:%d\n", ntohs(address.sin_port));
  std::fflush(stdout);

  for (int client; (client = accept(server, nullptr, nullptr)) >= 0; close(client)) {
    string request = readRequest(client);
    if (request.empty()) continue;
    dprintf(client, "HTTP/1.0 200 OK\r\nContent-Type: application/json\r\n\r\n%s", answer(request).c_str());
  }
}
