import {
  CHARMS,
  FLOORS,
  HEROES,
  SEEDS,
  summaryOf,
  type CharmKind,
  type HeroKind,
  type Summary,
} from '@sprout-arcade/byow-core/expedition';
import { winsClassic } from './classic-bot.js';
import { playTrial, type Trial } from './play.js';

const HERO_KINDS = Object.keys(HEROES) as HeroKind[];

/** What the bot's runs say of the design. Shares are in percent. */
export interface Design {
  readonly wins: number;
  readonly heroWins: readonly (readonly [HeroKind, number])[];
  readonly winsWithoutSeeds: number;
  readonly classicWins: number;
  readonly firstFloorEnds: number;
  /** Each floor's share of the deaths. */
  readonly deaths: readonly number[];
  /** The runs, with and without seeds, that the bot could not bring to an end. They count as lost. */
  readonly unfinished: number;
  readonly unusedSeeds: readonly string[];
  /** Of two wins on different seeds, the kinds of creature met in both, out of those in the one with fewer. */
  readonly sharedKinds: number;
  readonly turnsToWin: number;
}

function isWon({ ending }: Summary): boolean {
  return ending?.kind === 'won';
}

function percentOf<T>(items: readonly T[], counts: (item: T) => boolean): number {
  return (100 * items.filter(counts).length) / items.length;
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The seeds from 1 to a count. The rules' numbers were tuned on others, from 1,000 up. */
function seedsTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** Every hero on each of some seeds. */
export function playAll(seeds: number, changes: Partial<Trial> = {}): Summary[] {
  return seedsTo(seeds).flatMap((seed) =>
    HERO_KINDS.map((hero) => summaryOf(playTrial({ seed, hero, ...changes }))),
  );
}

function sharedKindsOf(wins: readonly Summary[]): number {
  const shares = wins.flatMap((first, index) =>
    wins
      .slice(0, index)
      .filter(({ setup }) => setup.seed !== first.setup.seed)
      .map(({ metCreatures }) => {
        const shared = metCreatures.filter((kind) => first.metCreatures.includes(kind));
        return (100 * shared.length) / Math.min(metCreatures.length, first.metCreatures.length);
      }),
  );
  return meanOf(shares);
}

/** Measures all but the charms, from the runs of `playAll` and as many more without seeds. */
export function measureDesign(runs: readonly Summary[]): Design {
  const seeds = runs.length / HERO_KINDS.length;
  const plain = playAll(seeds, { usesSeedsAndGround: false });
  const wins = runs.filter(isWon);
  const deaths = runs.filter(({ ending }) => ending?.kind === 'died');
  return {
    wins: percentOf(runs, isWon),
    heroWins: HERO_KINDS.map((hero) => [
      hero,
      percentOf(
        runs.filter(({ setup }) => setup.hero === hero),
        isWon,
      ),
    ]),
    winsWithoutSeeds: percentOf(plain, isWon),
    classicWins: percentOf(seedsTo(seeds), winsClassic),
    firstFloorEnds: percentOf(runs, ({ depth }) => depth === 1),
    deaths: FLOORS.map((_, index) => percentOf(deaths, ({ depth }) => depth === index + 1)),
    unfinished: [...runs, ...plain].filter(({ ending }) => !ending).length,
    unusedSeeds: Object.keys(SEEDS).filter((seed) => !wins.some((win) => seed in win.seedsUsed)),
    sharedKinds: sharedKindsOf(wins),
    turnsToWin: meanOf(wins.map(({ turns }) => turns)),
  };
}

/** The points by which each charm, given at the start, moves the win rate of the first seeds of some runs. */
export function* measureCharms(
  runs: readonly Summary[],
  seeds: number,
): Generator<[CharmKind, number]> {
  const without = percentOf(runs.slice(0, seeds * HERO_KINDS.length), isWon);
  for (const charm of Object.keys(CHARMS) as CharmKind[]) {
    yield [charm, percentOf(playAll(seeds, { charm }), isWon) - without];
  }
}
