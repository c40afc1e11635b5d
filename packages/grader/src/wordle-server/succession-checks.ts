import { getCommonCharacterCount } from '@sprout-arcade/wordle-core';
import type { Failure } from '../sheet/sheet.js';
import { sharedLetters } from './deduction.js';
import type { PlayedGame } from './games.js';
import { sendCommand, type Server } from './session.js';

/** Two hidden words that came one after the other. */
interface Succession {
  readonly before: string;
  readonly word: string;
}

/** A server that draws blindly from three words gives a certain pair about once in nine games. */
const GAMES_TO_REPEAT = 50;

/** Every two games in a row whose words were both found. */
export function successionsOf(games: readonly PlayedGame[]): Succession[] {
  return games.flatMap(({ word }, index) => {
    const before = games[index - 1]?.word;
    return word === undefined || before === undefined ? [] : { before, word };
  });
}

/**
 * A server draws its own words, so the same requests would not show the fault again. The command
 * plays many games instead, if it can among only these words and one that would have been `right`.
 */
function askedOf(
  server: Server,
  { before, word }: Succession,
  right: string,
): Pick<Failure, 'input' | 'repeat'> {
  return {
    input: `two users connect in turn, and the first is given ${before}`,
    repeat: sendCommand(server, [{ finds: GAMES_TO_REPEAT }], [...new Set([before, word, right])]),
  };
}

/**
 * Fails if a word shares too many letters with the last, although some answer would not. The text
 * does not say whether a repeated letter counts twice, so a word that is wrong only if it does is a
 * warning.
 */
export function checkUnlike(
  server: Server,
  successions: readonly Succession[],
  most: number,
): { failure?: Failure; warnings: string[] } {
  const isUnlike = (a: string, b: string): boolean => getCommonCharacterCount(a, b) <= most;
  const alike = successions.flatMap(({ before, word }) => {
    if (isUnlike(before, word)) return [];
    const others = server.answers.filter((other) => other !== before && isUnlike(before, other));
    const right = others.find((other) => isUnlike(word, other)) ?? others[0];
    return right === undefined ? [] : { before, word, right };
  });
  const wrong = alike.find(({ before, word }) => sharedLetters(before, word).length > most);
  if (wrong) {
    const { before, word, right } = wrong;
    const expected = `a second word that shares at most ${most} letters with ${before}, such as ${right}`;
    const actual = `${word}, which shares ${sharedLetters(before, word).join(', ')}`;
    return { failure: { ...askedOf(server, wrong, right), expected, actual }, warnings: [] };
  }
  const warnings = alike
    .slice(0, 1)
    .map(
      ({ before, word }) =>
        `${word} followed ${before}: they share over ${most} letters if repeats count.`,
    );
  return { warnings };
}

/** Fails if a word comes twice in a row, although there is another. */
export function checkNew(server: Server, successions: readonly Succession[]): Failure | undefined {
  const same = successions.find(({ before, word }) => before === word);
  if (!same) return undefined;
  const shared = (other: string): number => getCommonCharacterCount(same.word, other);
  const [right] = server.answers
    .filter((other) => other !== same.word)
    .sort((a, b) => shared(a) - shared(b));
  if (right === undefined) return undefined;
  const [expected, actual] = ['another word for the second', `${same.word} again`];
  return { ...askedOf(server, same, right), expected, actual };
}
