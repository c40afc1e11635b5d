import { ProgramFault } from '../program/fault.js';
import type { Submission } from '../program/submission.js';
import type { Line } from '../sheet/sheet.js';

/** Answers as a program would, so an exception is a crash. */
export function asProgram<Reply>(answer: () => Reply): Promise<Reply> {
  try {
    return Promise.resolve(answer());
  } catch (error) {
    return Promise.reject(new ProgramFault('exited', 'exited with status 1', String(error)));
  }
}

/** A program that prints something for its last argument, without the cost of a process. */
export function printing(print: (argument: string) => string): Submission {
  return {
    command: './solution',
    run: (argument) => asProgram(() => print(argument)),
    start() {
      throw new Error('This program takes an argument.');
    },
  };
}

/** A program that answers lines. `boot` stands for starting its process. */
export function answering(boot: () => (line: string) => string): Submission {
  return {
    command: './solution',
    run: () => Promise.reject(new Error('This program reads lines.')),
    start() {
      const answer = boot();
      return {
        tell: () => undefined,
        ask: (line) => asProgram(() => answer(line)),
        end: () => Promise.resolve(),
      };
    },
  };
}

/** The marks lost, by the name of the line. */
export function lostMarks(lines: readonly Line[]) {
  const lost = lines.filter(({ score, outOf }) => score < outOf);
  return Object.fromEntries(lost.map(({ name, score, outOf }) => [name, outOf - score]));
}

/** The first failure of the line with a name. */
export function failureOf(lines: readonly Line[], name: string) {
  return lines.find((line) => line.name === name)!.details[0]!;
}
