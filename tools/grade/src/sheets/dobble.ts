import { line, testsIn, type Evidence, type Sheet } from '../sheet.js';

const core = testsIn('dobble-core');

const decks = (...sizes: number[]): Evidence[] =>
  sizes.map((size) => core(`generator.test.ts > a deck generator > with ${size} symbols a card`));

/** The article's tests. It gives no marks, so each group counts one. */
export const dobble: Sheet = {
  title: 'One Match',
  core: 'dobble-core',
  lines: [
    line('Card', 1, core('card.test.ts > a card', 14)),
    line('Pair', 1, core('card.test.ts > a pair', 8)),
    line('Deck', 1, core('card.test.ts > a deck', 13)),
    line('generateSymbols', 1, core('generator.test.ts > generateSymbols', 9)),
    line(
      'deckGenerator and its source of symbols',
      1,
      core('generator.test.ts > a deck generator > refuses', 12),
      core('generator.test.ts > a deck generator > still works'),
      core('generator.test.ts > a deck generator > takes a new source'),
      core('generator.test.ts > a deck generator > says what is wrong', 3),
    ),
    line(
      'Complete, valid decks at 2, 3, 4, 5, 6, 8 and 9 symbols',
      1,
      ...decks(2, 3, 4, 5, 6, 8, 9),
    ),
    {
      ...line(
        '43 cards at 7 symbols: impossible, so 31 valid cards',
        1,
        ...decks(7),
        core('generator.test.ts > the plan of a deck > says why 7'),
      ),
      note: 'Short of one symbol on every card, they would be a projective plane of order 6. The Bruck–Ryser theorem rules that out: 6 leaves 2 when divided by 4, and is no sum of two squares.',
    },
  ],
};
