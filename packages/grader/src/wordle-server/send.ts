import { createRandom } from '@sprout-arcade/random';
import { sharedLetters } from './deduction.js';
import { playGame } from './games.js';
import { describeReply, sendConnect, sendGuess } from './replies.js';
import type { Server } from './session.js';
import type { Step } from './steps.js';

function describeWord(word: string | undefined, before: string | undefined): string {
  if (word === undefined) return 'no word was found';
  if (before === undefined) return word;
  if (word === before) return `${word} again`;
  const shared = sharedLetters(before, word);
  if (shared.length === 0) return word;
  return `${word}, which shares ${shared.length} with ${before}: ${shared.join(', ')}`;
}

/** Sends steps to a server, and gives a line for each reply, or for each game that `find` plays. */
export async function* sendSteps(
  { post, answers }: Pick<Server, 'post' | 'answers'>,
  steps: readonly Step[],
): AsyncGenerator<string> {
  const ids: number[] = [];
  const client: Parameters<typeof playGame>[0] = {
    async connect() {
      const id = await sendConnect(post);
      return { id, number: ids.push(id) };
    },
    guess: ({ id }, word) => sendGuess(post, id, word),
  };
  const choose = { random: createRandom(1), probe: (hidden: string): string => hidden };

  for (const step of steps) {
    if ('connects' in step) {
      for (let count = 0; count < step.connects; count++) {
        const { id, number } = await client.connect();
        yield `user ${number} connects: id ${id}`;
      }
    } else if ('finds' in step) {
      let before: string | undefined;
      for (let count = 0; count < step.finds; count++) {
        const { word } = await playGame(client, answers, 0, choose);
        yield `user ${ids.length} plays: ${describeWord(word, before)}`;
        before = word;
      }
    } else {
      const { user, guess } = step;
      const [name, id = 0] =
        'number' in user
          ? [`user ${user.number}`, ids[user.number - 1]]
          : [`id ${user.id}`, user.id];
      yield `${name} guesses ${guess}: ${describeReply(await client.guess({ id }, guess))}`;
    }
  }
}
