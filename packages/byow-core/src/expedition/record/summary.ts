import type { CharmKind } from '../../content/expedition/charms.js';
import { POINTS } from '../../content/expedition/figures.js';
import type { Run } from '../run.js';
import { dateOf, levelOf, type Setup } from '../setup.js';
import type { Ending, State, Tally } from '../state.js';

/** A score and what it is made of. The parts are added, and multiplied by the level's `percent`. */
export interface Score {
  readonly total: number;
  readonly parts: Readonly<
    Record<'floors' | 'creatures' | 'guardians' | 'amber' | 'victory' | 'speed', number>
  >;
  readonly percent: number;
}

/** A run in brief, as plain data: for its last screen, a history of runs and the field guide. */
export interface Summary extends Omit<Tally, 'points'> {
  readonly setup: Setup;
  /** The day whose daily expedition it is, such as `2027-01-31`, or null. */
  readonly date: string | null;
  /** Null while the run goes on. */
  readonly ending: Ending | null;
  /** Null in a relaxed run. */
  readonly score: Score | null;
  readonly depth: number;
  readonly turns: number;
  readonly amber: number;
  readonly charms: readonly CharmKind[];
}

/** The score so far, or null in a relaxed run. */
export function scoreOf({ setup, depth, tally, amber, ending, turn }: State): Score | null {
  if (setup.isRelaxed) return null;
  const hasWon = ending?.kind === 'won';
  const spare = Math.max(POINTS.parTurns - turn, 0);
  const parts = {
    floors: (depth - 1) * POINTS.floor,
    creatures: tally.points,
    guardians: tally.guardians.length * POINTS.guardian,
    amber: amber * POINTS.amber,
    victory: hasWon ? POINTS.victory : 0,
    speed: hasWon ? Math.floor(spare / POINTS.turnsPerPoint) : 0,
  };
  const percent = levelOf(setup).score;
  const sum = Object.values(parts).reduce((total, part) => total + part);
  return { total: Math.floor((sum * percent) / 100), parts, percent };
}

/** The score, the cause, the build and the route of a run. */
export function summaryOf({ state }: Pick<Run, 'state'>): Summary {
  const { setup, ending, depth, turn, amber, charms } = state;
  const { defeated, guardians, seedsUsed, metCreatures, metSeeds, metCharms, route } = state.tally;
  return {
    setup,
    date: dateOf(setup),
    ending,
    score: scoreOf(state),
    depth,
    turns: turn,
    amber,
    charms,
    defeated,
    guardians,
    seedsUsed,
    metCreatures,
    metSeeds,
    metCharms,
    route,
  };
}
