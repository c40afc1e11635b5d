#include <cstdio>
#include <cstdlib>
#include <vector>

using Card = std::vector<int>;

// Returns cards of `size` symbols, of which every two share exactly one.
std::vector<Card> generateDeck(int size) {
  // TODO: a complete deck has size * size - size + 1 cards.
  Card card;
  for (int symbol = 0; symbol < size; symbol++) card.push_back(symbol);
  return {card};
}

// The input and output are done.

int main(int argc, char** argv) {
  for (const Card& card : generateDeck(std::atoi(argv[argc - 1]))) {
    for (size_t i = 0; i < card.size(); i++) std::printf("%sS%d", i ? "," : "", card[i]);
    std::printf("\n");
  }
}
