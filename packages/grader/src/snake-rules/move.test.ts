import { expect, test } from 'vitest';
import { explainReply, makeMove, readMoveReply } from './move.js';

const MOVE = makeMove(
  [
    { x: 4, y: 4, direction: 0, colour: 0 },
    { x: 5, y: 4, direction: 0, colour: 1 },
  ],
  1,
  { x: 4, y: 3, colour: 2 },
);

test.each([
  ['playing 3 4 3 1 9 4 4 0 1 5 4 0 2', undefined],
  ['lost', undefined],
  ['playing 3 4 3 0 0 4 4 0 1 5 4 0 2', 'The head has direction 0, and not 1.'],
  ['playing 3 4 3 1 9 4 4 0 1 4 4 0 2', 'Segment 2 behind the head has x 4, and not 5.'],
  ['playing 2 4 3 1 0 4 4 0 1', 'The length is 2, and not 3.'],
  ['playing 3 4 3 4 4 5 4', 'It needs a length, and then four numbers for each segment.'],
])('the reply %s is explained as %s', (reply, explanation) => {
  expect(explainReply(MOVE, readMoveReply(reply))).toBe(explanation);
});
