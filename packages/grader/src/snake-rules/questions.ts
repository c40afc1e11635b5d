import { STANDARD_BOARD } from '@sprout-arcade/snake-core';
import { quote } from '../program/fault.js';
import { withInput } from '../program/shell.js';
import type { Submission } from '../program/submission.js';
import { noAnswer, type Failure } from '../sheet/sheet.js';

/** One line that asks about a rule. */
export interface Question {
  readonly line: string;
  /** The line in words. */
  readonly meaning: string;
  /** A right reply, and what about it is being marked. */
  readonly expected: string;
  readonly isRight: (reply: string) => boolean;
  /** Points out what is wrong in a reply that is too long to compare by eye. */
  readonly explain?: (reply: string) => string | undefined;
}

/** Asks questions in turn, which the caller lists smallest first, and reports the first wrong reply. */
export type Ask = (questions: readonly Question[]) => Promise<Failure | undefined>;

const BOARD_LINE = `${STANDARD_BOARD.cols} ${STANDARD_BOARD.rows}`;

interface Miss {
  readonly at: number;
  readonly outcome: Pick<Failure, 'actual' | 'errorOutput'>;
  readonly isWrongReply: boolean;
}

/** The first question that one fresh process gets wrong. */
async function findMiss(
  submission: Submission,
  questions: readonly Question[],
): Promise<Miss | undefined> {
  const dialogue = submission.start();
  let at = 0;
  try {
    dialogue.tell(BOARD_LINE);
    for (const { line, isRight, explain } of questions) {
      const reply = await dialogue.ask(line);
      if (!isRight(reply)) {
        const actual = [quote(reply), explain?.(reply)].filter(Boolean).join('\n');
        return { at, outcome: { actual }, isWrongReply: true };
      }
      at++;
    }
    return undefined;
  } catch (error) {
    return { at, outcome: noAnswer(error), isWrongReply: false };
  } finally {
    await dialogue.end();
  }
}

/**
 * Asks a submission about the rules. A program may keep state from line to line by mistake, so a
 * wrong reply is tried alone in a fresh process, and then after more and more of the earlier lines.
 */
export function askerOf(submission: Submission): Ask {
  return async (questions) => {
    let miss = await findMiss(submission, questions);
    if (!miss) return undefined;
    let asked = questions.slice(0, miss.at + 1);
    if (!miss.isWrongReply) asked = asked.slice(-1);
    for (let count = 1; count < asked.length; count *= 2) {
      const fewer = asked.slice(-count);
      const again = await findMiss(submission, fewer);
      if (again) [miss, asked] = [again, fewer.slice(0, again.at + 1)];
    }
    const { line = '', meaning = '', expected = '' } = asked.at(-1) ?? {};
    const earlier = asked.length > 1 ? ['The reply is wrong only after earlier lines.'] : [];
    return {
      input: [line, meaning, ...earlier].join('\n'),
      expected,
      ...miss.outcome,
      repeat: withInput(submission.command, [BOARD_LINE, ...asked.map((each) => each.line)]),
    };
  };
}
