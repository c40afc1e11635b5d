import { createInterface } from 'node:readline';

const [LEFT, UP, RIGHT, DOWN] = [0, 1, 2, 3];
const [RED, ORANGE, YELLOW] = [0, 1, 2];

// (0, 0) is the top left cell, and a body is listed head first.
type Cell = { x: number; y: number };
type Segment = Cell & { direction: number; colour: number };
type Score = { total: number; eaten: number[] };
type Outcome = { status: 'playing' | 'lost' | 'won'; segments: Segment[] };

let [cols, rows] = [0, 0];

/** Red from 0, orange from 15 and yellow from 30. */
function appleColour(lifeTime: number): number {
  return RED; // TODO
}

/** Returns the score once one more apple is eaten. */
function addScore(colour: number, score: Score): Score {
  return score; // TODO: red is worth 3, orange 2 and yellow 1.
}

/** Returns the n-th cell outside the body, counting from 1 in reading order. */
function spawnApple(n: number, body: Cell[]): Cell {
  return { x: 0, y: 0 }; // TODO
}

/** Returns the game after one move. */
function move(wanted: number, apple: Cell, colour: number, segments: Segment[]): Outcome {
  return { status: 'playing', segments }; // TODO
}

/** The autopilot: returns the direction to go in. */
function chooseMove(apple: Cell, lifeTime: number, direction: number, body: Cell[]): number {
  return direction; // TODO
}

// The input and output are done.

function answer(fields: string[]): (string | number)[] {
  const word = /^\d/.test(fields[0]) ? '' : fields.shift();
  let at = 0;
  const next = () => Number(fields[at++]);
  const cell = () => ({ x: next(), y: next() });
  const list = <T>(read: () => T) => Array.from({ length: next() }, read);

  if (word === 'age') return [appleColour(next())];
  if (word === 'score') {
    const { total, eaten } = addScore(next(), { total: next(), eaten: [next(), next(), next()] });
    return [total, ...eaten];
  }
  if (word === 'spawn') {
    const { x, y } = spawnApple(next(), list(cell));
    return [x, y];
  }
  if (word === 'move') {
    const segment = () => ({ ...cell(), direction: next(), colour: next() });
    const { status, segments } = move(next(), cell(), next(), list(segment));
    return [status, segments.length, ...segments.flatMap((s) => [s.x, s.y, s.direction, s.colour])];
  }
  return ['LURD'[chooseMove(cell(), next(), next(), list(cell))]];
}

for await (const line of createInterface({ input: process.stdin })) {
  const fields = line.trim().split(' ');
  if (cols === 0) [cols, rows] = fields.map(Number);
  else console.log(answer(fields).join(' '));
}
