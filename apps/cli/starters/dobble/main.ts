/** Returns cards of `size` symbols, of which every two share exactly one. */
function generateDeck(size: number): number[][] {
  // TODO: a complete deck has size * size - size + 1 cards.
  return [Array.from({ length: size }, (_, symbol) => symbol)];
}

// The input and output are done.

for (const card of generateDeck(Number(process.argv.at(-1)))) {
  console.log(card.map((symbol) => `S${symbol}`).join(','));
}
