#include <iostream>
#include <string>
#include <vector>

enum { LEFT, UP, RIGHT, DOWN };
enum { RED, ORANGE, YELLOW };

// (0, 0) is the top left cell, and a body is listed head first.
struct Cell { int x, y; };
struct Segment { int x, y, direction, colour; };
struct Score { int total, eaten[3]; };

int cols, rows;

// Red from 0, orange from 15 and yellow from 30.
int appleColour(int lifeTime) {
  return RED;  // TODO
}

// Returns the score once one more apple is eaten.
Score addScore(int colour, Score score) {
  return score;  // TODO: red is worth 3, orange 2 and yellow 1.
}

// Returns the n-th cell outside the body, counting from 1 in reading order.
Cell spawnApple(int n, const std::vector<Cell>& body) {
  return {0, 0};  // TODO
}

// Moves the segments once, and returns "playing", "lost" or "won".
std::string moveSnake(int wanted, Cell apple, int colour, std::vector<Segment>& segments) {
  return "playing";  // TODO
}

// The autopilot: returns the direction to go in.
int chooseMove(Cell apple, int lifeTime, int direction, const std::vector<Cell>& body) {
  return direction;  // TODO
}

// The input and output are done.

int next() {
  int number = 0;
  std::cin >> number;
  return number;
}

std::vector<Cell> readBody() {
  std::vector<Cell> body(next());
  for (Cell& cell : body) cell = {next(), next()};
  return body;
}

int main() {
  using std::cout;
  std::ios::sync_with_stdio(false);
  std::cin >> cols >> rows;
  for (std::string word; std::cin >> word; cout << std::endl) {
    int first = next();
    if (word == "age") {
      cout << appleColour(first);
    } else if (word == "score") {
      Score score = addScore(first, {next(), {next(), next(), next()}});
      cout << score.total;
      for (int count : score.eaten) cout << ' ' << count;
    } else if (word == "spawn") {
      Cell cell = spawnApple(first, readBody());
      cout << cell.x << ' ' << cell.y;
    } else if (word == "move") {
      Cell apple{next(), next()};
      int colour = next();
      std::vector<Segment> segments(next());
      for (Segment& s : segments) s = {next(), next(), next(), next()};
      std::string status = moveSnake(first, apple, colour, segments);
      cout << status << ' ' << segments.size();
      for (Segment s : segments) cout << ' ' << s.x << ' ' << s.y << ' ' << s.direction << ' ' << s.colour;
    } else {
      int lifeTime = next(), direction = next();
      cout << "LURD"[chooseMove({std::stoi(word), first}, lifeTime, direction, readBody())];
    }
  }
}
