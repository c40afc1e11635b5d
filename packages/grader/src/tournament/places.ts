import { comparePaired } from './intervals.js';

/** The best and the worst place that the games leave open. They differ when it is a tie. */
export interface Place {
  readonly rank: number;
  readonly lowestRank: number;
}

/** For each measure, the weightiest first, an entrant's value in each game. Higher is better. */
type Measures = readonly (readonly number[])[];

/** The first measure on which two entrants clearly differ decides. */
function beats(first: Measures, second: Measures): boolean {
  const verdicts = first.map((values, measure) => comparePaired(values, second[measure] ?? []));
  return verdicts.find((verdict) => verdict !== 0) === 1;
}

/**
 * Places entrants that played the same games, and are listed best first. Each is below all that
 * clearly beat it, and above all that it clearly beats.
 */
export function placesOf<Entrant>(
  entrants: readonly Entrant[],
  measuresOf: (entrant: Entrant) => Measures,
): (Entrant & Place)[] {
  const rows = entrants.map((entrant) => ({ entrant, measures: measuresOf(entrant) }));
  return rows.map(({ entrant, measures }, index) => {
    const above = rows.slice(0, index).filter((other) => beats(other.measures, measures));
    const below = rows.slice(index + 1).filter((other) => beats(measures, other.measures));
    return { ...entrant, rank: above.length + 1, lowestRank: rows.length - below.length };
  });
}
