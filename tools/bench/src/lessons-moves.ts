import type { Activity, Move, PlayView } from '@sprout-arcade/lessons';

const WORDS = Object.entries({
  friend: 'ami',
  until: 'jusqu’à',
  because: 'parce que',
  believe: 'croire',
  enough: 'assez',
  island: 'île',
  knowledge: 'savoir',
  library: 'bibliothèque',
  neighbour: 'voisin',
  quarter: 'quart',
  through: 'à travers',
  weight: 'poids',
}).map(([word, clue]) => ({ word, clue }));

/** A pupil misses one word in this many, the first time round. */
const MISS_EVERY = 4;

/** Each word takes one attempt, and a missed one takes another, and a third when it comes again. */
export const ATTEMPTS_EACH = WORDS.length + (2 * WORDS.length) / MISS_EVERY;

/** A list of twelve. Every other class matches it, and the rest spell it. */
export function activityFor(classNumber: number): Activity {
  return { kind: classNumber % 2 === 0 ? 'spell' : 'match', title: 'Week 3', words: WORDS };
}

/** The next move of a pupil who has only their view and the list to go by. */
export function chooseMove({ task, position, isAgain }: PlayView): Move {
  if (!task) throw new Error('a pupil was given no task');
  const tried = task.kind === 'spell' ? task.rows : task.mistakes;
  const slips = !isAgain && tried.length === 0 && position % MISS_EVERY === 0;
  if (task.kind === 'spell') {
    const word = WORDS.find(({ clue }) => clue === task.clue)?.word ?? '';
    return { type: 'spell', text: slips ? `${word}e` : word };
  }
  const pair = WORDS.find(
    ({ word, clue }) => task.words.includes(word) && task.clues.includes(clue),
  );
  const [word, clue] = [task.words.indexOf(pair?.word ?? ''), task.clues.indexOf(pair?.clue ?? '')];
  return { type: 'match', word, clue: slips ? (clue + 1) % task.clues.length : clue };
}
