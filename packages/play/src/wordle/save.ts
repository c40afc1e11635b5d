import * as z from 'zod/mini';
import type { Host } from '../host.js';
import { jsonFormat, openSlot, type Format, type Slot } from '../slot.js';
import { playGuess, startGame, wordLength, type Game } from './game.js';

const schema = z.object({
  answer: z.string().check(z.regex(/^\p{L}{4,8}$/u)),
  guesses: z.array(z.string()),
  draft: z.array(z.string().check(z.regex(/^\p{L}$/u))),
});

/** What was typed. Clues and status are worked out again, so they cannot disagree with it. */
type Moves = z.infer<typeof schema>;

/** A guess that was accepted once stands, even if the word lists have changed since. */
const ANY_WORD = { isWordInDictionary: (): boolean => true };

/** The game that some moves lead to, or null if they cannot have been played. */
function replay({ answer, guesses, draft }: Moves): Game | null {
  const game = guesses.reduce<Game | null>(
    (before, guess) => before && playGuess(before, guess, ANY_WORD),
    startGame(answer),
  );
  return game && draft.length <= wordLength(game) ? { ...game, draft } : null;
}

function movesOf({ answer, rows, draft }: Game): Moves {
  const guesses = rows.map((row) => row.map(({ letter }) => letter).join(''));
  return { answer, guesses, draft: [...draft] };
}

const movesFormat = jsonFormat<Moves>(1, schema);

const gameFormat: Format<Game> = {
  parse: (text) => {
    const reading = movesFormat.parse(text);
    if ('fault' in reading) return reading;
    const game = replay(reading.value);
    return game ? { value: game } : { fault: 'damaged' };
  },
  stringify: (game) => movesFormat.stringify(movesOf(game)),
};

/** Where the latest game is kept. */
export function openGameSlot(host: Host): Slot<Game> {
  return openSlot(host, 'wordle-game.json', gameFormat);
}

/** Whether a stored game has been begun and not finished. It needs no word list. */
export function canContinueWordle(host: Host): boolean {
  const game = openGameSlot(host).peek();
  return game?.status === 'playing' && game.rows.length + game.draft.length > 0;
}
