import { randomFor } from '../sheet/seed.js';
import { firstFailure, markLine, totalSheet, type Failure, type Sheet } from '../sheet/sheet.js';
import type { FewAnswers } from './few-answers.js';
import { checkFound, checkScoring, checkWinnerRemoved, checkWinning } from './game-checks.js';
import { playGames, type PlayedGame } from './games.js';
import {
  checkDictionary,
  checkLimit,
  checkOwnCount,
  checkUnknownUser,
  checkUnknownWord,
  type Limit,
} from './guess-checks.js';
import { inSession, type Server } from './session.js';
import { checkNew, checkUnlike, successionsOf } from './succession-checks.js';
import {
  checkConnect,
  checkIds,
  checkLoserRemoved,
  checkManyUsers,
  checkOthersStay,
  checkOwnWord,
  MANY_USERS,
  type Check,
} from './user-checks.js';

/** Two words can give one guess the same results, so a check that compares results is made again. */
const ROUNDS = 5;

const STYLE = 'Coding style, and how and when the work was handed in, which scale the total';
const ONE_WORD = 'The public test "Only One Valid Word", which --url cannot set up (5)';
const OWN_WORDS =
  'It does not take its words from ARCADE_ANSWERS, so a list of one answer was not tried.';

function idWarnings(games: readonly PlayedGame[]): string[] {
  const ids = games.map(({ id }) => id).filter(Number.isInteger);
  const reused = ids.find((id, index) => ids.indexOf(id) < index);
  return reused === undefined ? [] : [`Id ${reused} was given again once its user was removed.`];
}

/**
 * Marks a Sproutle server. Twelve lines stand for public tests, at the assignment's 5 each, and four
 * of ours share the 40 of its hidden tests. `mostShared` is how many letters a word may share with
 * the last. Without `few`, which needs a server that we can start, one public test is left out.
 */
export async function gradeWordle(
  server: Server,
  seed: string,
  mostShared: number,
  few?: FewAnswers,
): Promise<Sheet> {
  const run = (name: string, check: Check, rounds = 1): Promise<Failure | undefined> => {
    const random = randomFor(seed, name);
    return firstFailure(Array(rounds).keys(), () =>
      inSession(server, (session) => check({ server, session, random })),
    );
  };

  // The limit is learnt first, before another user's count can have got into it.
  const limit: Limit = {};
  const limitFailure = await run('limit', checkLimit(limit));
  const connect = await run('connect', checkConnect);
  const { games, broken } = await playGames(server, randomFor(seed, 'games'));
  const notFound = checkFound(server, games);
  const dictionary = await run('dictionary', checkDictionary);
  // Where every guess was refused, the games show nothing, and the dictionary's failure says why.
  const refusal = games.every(({ turns }) => turns.length === 0) ? dictionary : undefined;
  const unseen = notFound && (broken ?? refusal ?? notFound);
  const winning = checkWinning(server, games) ?? broken ?? unseen;
  const successions = successionsOf(games);
  const unlike = checkUnlike(server, successions, mostShared);

  const publicTests = {
    'A new user can play': connect,
    'Each user has an id of their own': await run('ids', checkIds),
    'Each user keeps their own word': (await run('word', checkOwnWord, ROUNDS)) ?? unseen,
    'Each user has their own count': await run('count', checkOwnCount(limit)),
    'Winners and losers are removed':
      checkWinnerRemoved(server, games, winning) ??
      (await run('loser', checkLoserRemoved)) ??
      (await run('others', checkOthersStay, ROUNDS)),
    'A word is unlike the last': unlike.failure ?? unseen,
    'A word is not the last': checkNew(server, successions) ?? unseen ?? few?.alikeWords,
    ...(few && { 'The only answer is given again': unseen ?? few.oneWord }),
    'The dictionary is both lists': dictionary,
    'An unknown word is refused': await run('unknown word', checkUnknownWord(limit)),
    'Too many misses lose': limitFailure,
  };
  const hiddenTests = {
    'Letters are scored': checkScoring(server, games, false) ?? unseen,
    'Repeated letters are scored': checkScoring(server, games, true) ?? unseen,
    'The right word wins': winning,
    [`${MANY_USERS} users at once`]: await run('many', checkManyUsers),
  };
  // This can crash a server that trusts its ids, so it comes last.
  const lastTest = { 'An unknown user is refused': await run('unknown user', checkUnknownUser) };

  return totalSheet({
    game: 'wordle',
    lines: [
      ...Object.entries({ ...publicTests, ...lastTest }).map(([name, failure]) =>
        markLine(name, 'assignment', [5, failure]),
      ),
      ...Object.entries(hiddenTests).map(([name, failure]) =>
        markLine(name, 'ours', [10, failure]),
      ),
    ],
    warnings: [
      ...unlike.warnings,
      ...idWarnings(games),
      ...(few?.isTried === false && !unseen ? [OWN_WORDS] : []),
    ],
    forAPerson: few ? [STYLE] : [ONE_WORD, STYLE],
  });
}
