import { firstFailure, type Failure } from '../sheet/sheet.js';
import { A_WORLD, expectSame, isFailure, type Builder, type Sample } from './builder.js';
import { checkSame } from './seed-lines.js';
import { differences } from './world.js';

/** A new world, and moves to make in it. */
export interface Journey {
  readonly sample: Sample;
  readonly moves: string;
}

/** A game that is saved after each stretch of moves but the last, and loaded before the next. */
interface SavedGame {
  readonly start: string;
  readonly stretches: readonly string[];
}

const MOST_SHRINKS = 10;

function checkSavedGame(
  builder: Builder,
  { start, stretches }: SavedGame,
): Promise<Failure | undefined> {
  const runs = stretches.map(
    (moves, at) => `${at === 0 ? start : 'L'}${moves}${at < stretches.length - 1 ? ':Q' : ''}`,
  );
  return checkSame(builder, start + stretches.join(''), runs);
}

/** Halves one stretch at a time, for as long as the game still fails. */
async function shrink(builder: Builder, game: SavedGame, failure: Failure): Promise<Failure> {
  let tries = 0;
  for (let at = game.stretches.length - 1; at >= 0 && tries < MOST_SHRINKS;) {
    const moves = game.stretches[at] ?? '';
    const shorter = {
      ...game,
      stretches: game.stretches.with(at, moves.slice(0, moves.length >> 1)),
    };
    const again = moves === '' ? undefined : await checkSavedGame(builder, shorter);
    if (moves !== '') tries++;
    if (again) [game, failure] = [shorter, again];
    else at--;
  }
  return failure;
}

/** Where each saved game is cut, as counts of moves. They include the assignment's own examples. */
const CUTS = [
  [0, 0],
  [1, 0],
  [0, 2],
  [3, 6],
  [3, 3, 3],
  [3, 0, 0, 6],
  [12, 12],
];

/** The most moves that a journey needs. */
export const JOURNEY_LENGTH = 24;

/**
 * Fails unless saving and loading at any point changes nothing. Each game is in another world than
 * the last, so a save that is not replaced shows.
 */
export async function checkSaves(
  builder: Builder,
  journeys: readonly Journey[],
): Promise<Failure | undefined> {
  const games = journeys.slice(0, CUTS.length).map(({ sample, moves }, index) => {
    let used = 0;
    const stretches = (CUTS[index] ?? []).map((count) => moves.slice(used, (used += count)));
    return { start: sample.keys, stretches };
  });
  const failure = await firstFailure(games, async (game) => {
    const found = await checkSavedGame(builder, game);
    // A program that hangs or crashes is not run again and again.
    return found && found.expected !== A_WORLD ? shrink(builder, game, found) : found;
  });
  return failure ?? checkLastSave(builder, journeys.slice(0, 3));
}

/** Fails if `:Q` changes the world that is returned, or if no move does, which would prove nothing. */
async function checkLastSave(
  builder: Builder,
  journeys: readonly Journey[],
): Promise<Failure | undefined> {
  let unmoved: Failure | undefined;
  for (const { sample, moves } of journeys) {
    const keys = sample.keys + moves.slice(0, 3);
    const world = await builder.build(keys);
    if (isFailure(world)) return world;
    if (differences(world, sample.world).length > 0) {
      return expectSame(builder, { keys, world }, [`${keys}:Q`]);
    }
    unmoved ??= {
      ...builder.asked(keys),
      expected: 'moves that change the world, so that there is something to save',
      actual: `the same world as ${sample.keys} gives`,
    };
  }
  return unmoved;
}
