import type { Submission } from '../program/submission.js';
import { randomFor } from '../sheet/seed.js';
import { totalSheet, type Line, type Sheet } from '../sheet/sheet.js';
import { markAgeing, markScore, markSpawn } from './apple-lines.js';
import { markAutopilot } from './autopilot-line.js';
import { markMoves } from './move-lines.js';
import { askerOf } from './questions.js';
import { fillingSnake, sampleMoves, sampleSnakes } from './scenarios.js';

/** Every line but the autopilot's. */
export async function markRules(submission: Submission, seed: string): Promise<Line[]> {
  const ask = askerOf(submission);
  const snakes = sampleSnakes(randomFor(seed, 'snakes'));
  const bodies = [...snakes.filter((_, index) => index % 4 === 0), fillingSnake(239)];
  return [
    await markScore(ask, randomFor(seed, 'score')),
    await markSpawn(ask, bodies, randomFor(seed, 'spawn')),
    await markAgeing(ask),
    ...(await markMoves(ask, sampleMoves(snakes, randomFor(seed, 'moves')))),
  ];
}

/** Marks a program that speaks the protocol for Snake's rules and its autopilot. */
export async function gradeSnake(submission: Submission, seed: string): Promise<Sheet> {
  // It goes first, so that a bot that is silent about the rules is not given up on before it plays.
  const { line, method } = await markAutopilot(submission, randomFor(seed, 'games'));
  const seen = method ? `. This one ${method}` : '';
  return totalSheet({
    game: 'snake',
    lines: [...(await markRules(submission, seed)), line],
    warnings: [],
    forAPerson: [
      `A winning method that is not the lecturer’s route, flipped or reversed (3)${seen}`,
      'Coding style (2)',
    ],
  });
}
