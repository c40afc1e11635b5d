import { line, testsIn, type Sheet } from '../sheet.js';

const core = testsIn('wordle-core');

/** The assignment's twelve public tests, by where ours of the same name is. */
const PUBLIC_TESTS = {
  'dictionary.test.ts > Dictionary': [
    'New Word Satisfies Rule 1',
    'New Word Satisfies Rule 2',
    'Only One Valid Word',
    'Valid And Invalid Word',
  ],
  'user-db.test.ts > UserDB': [
    'Create User',
    'Get User Answer',
    'Set/Get User Guess Count',
    'Remove User',
  ],
  'server.test.ts > WordleServer': ['Connect', 'Invalid User', 'Guess Invalid Word', 'Guess Limit'],
};

/** Sproutle's mark sheet, in per cent. */
export const wordle: Sheet = {
  title: 'Sproutle',
  core: 'wordle-core',
  styleFactor: 0.9,
  lines: [
    ...Object.entries(PUBLIC_TESTS).flatMap(([group, names]) =>
      names.map((name) =>
        line(name, 5, core(`${group} > ${name}:`, name === 'Invalid User' ? 2 : 1)),
      ),
    ),
    line(
      'Further cases: repeated letters',
      15,
      core('score.test.ts > scoreGuess', 13),
      core('score.test.ts > getCommonCharacterCount', 6),
    ),
    line(
      'Further cases: awkward pools of words',
      10,
      core('dictionary.test.ts > Dictionary > finds the one word'),
      core('dictionary.test.ts > Dictionary > drops a rule only'),
    ),
    line(
      'Further cases: how a game ends',
      15,
      core('server.test.ts > WordleServer > gives a win', 2),
      core('server.test.ts > WordleServer > scores every guess'),
      core('server.test.ts > guesses made at once', 3),
    ),
  ],
};
