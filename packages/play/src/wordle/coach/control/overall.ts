import { luckMark, skillOf } from './ratings.js';
import type { Turn } from './turns.js';

const meanOf = (marks: readonly number[]): number =>
  marks.reduce((sum, mark) => sum + mark, 0) / marks.length;

/**
 * A game's mean marks. Skill is absent until every guess is judged. Naming the one likely word takes
 * neither skill nor luck, so that guess does not count.
 */
export function overallMarks(turns: readonly Turn[]): { skill?: number; luck: number } {
  const isForced = ({ after }: Turn, index: number): boolean => {
    const { likely } = turns[index - 1]?.remaining ?? {};
    return after === 0 && likely?.length === 1 && likely[0] === turns[index]?.guess;
  };
  const counted = turns.filter((turn, index) => !isForced(turn, index));
  const skills = counted.flatMap(({ comparison }) =>
    comparison ? skillOf(comparison.yours, comparison.best) : [],
  );
  const isJudged = turns.length > 0 && turns.every(({ comparison }) => comparison);
  const luck = meanOf(counted.map((turn) => luckMark(turn.luck)));
  return { skill: isJudged ? meanOf(skills) : undefined, luck };
}
