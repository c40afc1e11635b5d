import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import { gardenNamed, WAYS, type Round } from '@sprout-arcade/snake-core/ways';
import type { Colour } from '@sprout-arcade/tile-renderer';
import { speedOf, type SnakeState } from '../control/state.js';
import { bestCategoryOf, bestIn } from '../storage/bests.js';
import { bestOf, categoryOf } from '../storage/high-scores.js';
import { sideColour } from './way-colours.js';
import { snakeName } from './wording.js';

/** A labelled number. */
export interface Figure {
  readonly label: string;
  readonly value: string;
  /** The colour of the snake that it belongs to, in a duel. */
  readonly colour?: Colour;
}

/** What the scoreboard shows. */
export interface Figures {
  readonly scores: readonly Figure[];
  /** Whether the apples eaten are also counted by colour. */
  readonly countsColours: boolean;
  /** What to aim for: the score to beat, the lead over a ghost, and the way's own limits. */
  readonly goals: readonly Figure[];
}

const figure = (label: string, value: number | string): Figure => ({ label, value: String(value) });

function applesEaten({ snakes: [{ scoreboard }] }: Round): number {
  return scoreboard.red + scoreboard.orange + scoreboard.yellow;
}

function scoresOf(round: Round, t: SnakeTranslate): Figure[] {
  const { setup, snakes, steps } = round;
  if (setup.garden !== undefined) {
    const apples = `${applesEaten(round)}/${gardenNamed(setup.garden).apples.length}`;
    return [figure(t('scores.moves'), steps), figure(t('options.daily'), apples)];
  }
  if (snakes.length === 1) return [figure(t('scoreboard.score'), snakes[0].scoreboard.score)];
  return snakes.map(({ scoreboard }, snake) => ({
    ...figure(snakeName(round, snake, t), scoreboard.score),
    colour: sideColour(snake),
  }));
}

/** The record that the present game is up against: points, or in a garden moves. */
function recordOf(state: SnakeState): number | undefined {
  const { setup, scores, bests, slowest } = state;
  const speed = slowest ?? speedOf(state);
  const [category, bestCategory] = [categoryOf(setup, speed), bestCategoryOf(setup, speed)];
  if (category) return bestOf(scores, category)?.score;
  const best = bestCategory && bestIn(bests, bestCategory);
  return setup.garden === undefined ? best?.score : best?.steps;
}

/** The lead over a ghost after as many moves: in points, or in a garden in apples. */
function leadOf(round: Round, ghost: Round): string {
  const measure = (each: Round): number =>
    round.setup.garden === undefined ? each.snakes[0].scoreboard.score : applesEaten(each);
  const lead = measure(round) - measure(ghost);
  return lead < 0 ? `−${-lead}` : `+${lead}`;
}

function goalsOf(state: SnakeState, t: SnakeTranslate): Figure[] {
  const { round, ghost, race, watched } = state;
  const { way, garden } = round.setup;
  const { target, moveLimit } = WAYS[way];
  const ghostScore = garden === undefined ? race?.end?.snakes[0].scoreboard.score : undefined;
  const record = watched || ghost ? undefined : recordOf(state);
  const hasFinalScore = garden === undefined && round.snakes.length === 1 && !state.escape;
  const goals: [string, number | string | null | undefined][] = [
    [t('goal.lead'), ghost && leadOf(round, ghost.round)],
    [t('goal.ghost'), ghostScore],
    [t('goal.par'), garden && gardenNamed(garden).par],
    [t(garden === undefined ? 'status.best' : 'goal.best'), record],
    [t('goal.final'), hasFinalScore ? watched?.score : null],
    [t('goal.target'), target],
    [t('goal.left'), moveLimit && moveLimit - round.steps],
  ];
  return goals.flatMap(([label, value]) =>
    value === null || value === undefined ? [] : [figure(label, value)],
  );
}

/** The numbers of the game on show, whichever way it is played. */
export function figuresOf(state: SnakeState, t: SnakeTranslate): Figures {
  const scores = scoresOf(state.round, t);
  return { scores, countsColours: scores.length === 1, goals: goalsOf(state, t) };
}
