import { layoutOf } from './layout.js';
import { judgeWorld, RULES, type Finding } from './validity.js';
import { drawWorld, placeOf, type Place, type World } from './world.js';

/** A problem or a warning, as `arcade byow check` gives it. */
interface Remark {
  readonly code: string;
  readonly message: string;
  readonly cells: readonly Place[];
}

/** The verdict on one world, and the world drawn with its faulty cells marked, if it has any. */
export interface WorldReport {
  readonly valid: boolean;
  readonly problems: readonly Remark[];
  readonly warnings: readonly Remark[];
  readonly rooms: number;
  readonly hallways: number;
  readonly drawing?: string;
}

/** Judges one world by itself. */
export function checkWorld(world: World): WorldReport {
  const layout = layoutOf(world);
  const { problems, warnings } = judgeWorld(world, layout);
  const remark = ({ code, cells }: Finding, message: string): Remark => ({
    code,
    message,
    cells: cells.map((cell) => placeOf(world, cell)),
  });
  const faulty = problems.flatMap(({ cells }) => cells);
  return {
    valid: problems.length === 0,
    problems: problems.map((each) =>
      remark(each, `Found ${each.message}. The rule: ${RULES[each.code]}.`),
    ),
    warnings: warnings.map((each) => remark(each, `Warning: ${each.message}.`)),
    rooms: layout.rooms.length,
    hallways: layout.hallwayCount,
    ...(faulty.length > 0 && { drawing: drawWorld(world, faulty) }),
  };
}
