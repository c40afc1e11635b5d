import { formatTable } from '../table.js';
import { measureCharms, measureDesign, playAll } from './design.js';
import { timeFire } from './fire.js';

const SEEDS = 200;

function countOf(text: string | undefined, usual: number, least: number): number {
  const count = Number(text ?? usual);
  if (Number.isInteger(count) && count >= least) return count;
  throw new RangeError(
    `a count of seeds must be a whole number from ${least}, not "${text ?? ''}"`,
  );
}

/** Expedition's design beside its targets. The arguments are the seeds for each hero, and those for each charm. */
export function run([seedsText, charmSeedsText]: string[]): void {
  const seeds = countOf(seedsText, SEEDS, 2);
  const charmSeeds = Math.min(countOf(charmSeedsText, seeds, 0), seeds);
  const fire = timeFire();
  const runs = playAll(seeds);
  const design = measureDesign(runs);
  const rates = design.heroWins.map(([, wins]) => wins);
  console.log(
    formatTable(
      [`${seeds} seeds for each hero`, 'measured', 'target'],
      [
        ['wins, %', design.wins, '35 to 65'],
        ...design.heroWins.map(([hero, wins]) => [`  ${hero}`, wins, '']),
        ['  spread, points', Math.max(...rates) - Math.min(...rates), 'at most 15'],
        ['wins without seeds and ground, %', design.winsWithoutSeeds, 'under 10'],
        ['wins in Classic, %', design.classicWins, 'at least 40'],
        ['runs that end on floor 1, %', design.firstFloorEnds, 'at most 5'],
        ...design.deaths.map((share, index) => [
          `deaths on floor ${index + 1}, %`,
          share,
          'at most 40',
        ]),
        ['seeds used in no win', design.unusedSeeds.join(' ') || 'none', 'none'],
        ['kinds of creature shared, %', design.sharedKinds, 'under 70'],
        ['runs left unfinished', design.unfinished, ''],
        ['turns in a win', design.turnsToWin, ''],
        [`a turn with ${fire.cells} cells on fire, CPU ms`, fire.turnMs, 'under 2'],
        ['  its scene, CPU ms', fire.sceneMs, ''],
      ],
    ),
  );
  if (charmSeeds === 0) return;

  console.log(
    `\nPoints of win rate from each charm, on ${charmSeeds} seeds for each hero (target: within 20)`,
  );
  for (const [charm, points] of measureCharms(runs, charmSeeds)) {
    console.log(`${charm.padEnd(14)}${points.toFixed(1).padStart(6)}`);
  }
}
