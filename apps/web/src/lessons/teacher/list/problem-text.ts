import type { ActivityProblem } from '@sprout-arcade/lessons';
import type { Pair } from '@sprout-arcade/lists';
import type { TeacherText } from '../parts/use-wording.js';

/** Why a list cannot be played, with the line that is at fault. */
export function problemText(
  problem: ActivityProblem,
  pairs: readonly Pair[],
  t: TeacherText,
): string {
  const line = 'index' in problem ? pairs[problem.index]?.line : undefined;
  return t(`problem.${problem.code}`, { ...problem, line: line ?? 1, found: pairs.length });
}
