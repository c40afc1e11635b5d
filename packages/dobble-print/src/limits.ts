/** The most, and least, that the deck maker takes. */
export const LIMITS = {
  /** Symbols in one deck, or pictures read at once. */
  symbols: 600,
  cards: 400,
  perCard: 18,
  pictureBytes: 50_000_000,
  picturePixels: 64_000_000,
  /** Characters in a word or title. */
  wordLength: 60,
  fontBytes: 50_000_000,
  projectBytes: 400_000_000,
  minSizeMm: 40,
  maxSizeMm: 190,
  bleedMm: 10,
} as const;
