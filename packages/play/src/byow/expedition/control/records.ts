import { dailySetup, type Setup } from '@sprout-arcade/byow-core/expedition';
import type { Host } from '../../../host.js';
import type { ExpeditionSaves } from '../storage/saves.js';
import { recordOf, type RunRecord } from '../storage/run-record.js';

/** Today's expedition, and what the player has done of it. */
interface Daily {
  readonly setup: Setup;
  /** The first try that has ended, or else the one under way. */
  readonly record: RunRecord | null;
  /** That try's name in the history, or null if it is the run to continue. */
  readonly name: string | null;
}

/** What was stored when a menu last opened. */
export interface Records {
  /** The run that Continue opens. */
  readonly saved: RunRecord | null;
  readonly daily: Daily;
  readonly runCount: number;
  readonly bestScore: number | null;
}

const FIRST_DAY = '1970-01-01';

/** The date on the player's own calendar, as Sproutle's daily word follows it too. */
function dateAt(time: number): string {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return local < 0 ? FIRST_DAY : new Date(local).toISOString().slice(0, FIRST_DAY.length);
}

/** Reads what the menus show of the stored runs. */
export function readRecords(host: Host, { load, history }: ExpeditionSaves): Records {
  const run = load();
  const saved = run && recordOf(run);
  const date = dateAt(host.now());
  const setup = dailySetup(date);
  const tries = [
    ...(saved ? [{ record: saved, name: null }] : []),
    ...history.inWorld(setup.seed),
  ].filter(({ record }) => record.date === date);
  const { record = null, name = null } =
    tries.findLast((each) => each.record.ending) ?? tries[0] ?? {};
  const scores = history.finished().flatMap((kept) => kept.record.score ?? []);
  return {
    saved,
    daily: { setup, record, name },
    runCount: history.count(),
    bestScore: scores.length > 0 ? Math.max(...scores) : null,
  };
}
