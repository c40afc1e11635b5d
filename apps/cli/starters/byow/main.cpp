#include <cstdio>
#include <string>
#include <vector>

const int WIDTH = 80, HEIGHT = 30;
const char NOTHING = ' ', WALL = '#', FLOOR = '.', AVATAR = '@';

using World = std::vector<std::vector<char>>;

// Returns world[x][y] after keys such as N123SWWD:Q. (0, 0) is the bottom left.
World getWorldFromInput(const std::string& keys) {
  // TODO: N, a seed and S build rooms and hallways. W, A, S and D move. :Q saves, and L loads.
  World world(WIDTH, std::vector<char>(HEIGHT, NOTHING));
  world[2][1] = AVATAR;
  return world;
}

// The input and output are done.

int main(int argc, char** argv) {
  World world = getWorldFromInput(argv[argc - 1]);
  for (int y = world.empty() ? -1 : int(world[0].size()) - 1; y >= 0; y--) {
    for (const auto& column : world) std::putchar(column[y]);
    std::putchar('\n');
  }
}
