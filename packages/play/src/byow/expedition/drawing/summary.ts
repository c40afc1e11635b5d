import {
  LEVELS,
  summaryOf,
  type Run,
  type Score,
  type SeedKind,
  type Summary,
} from '@sprout-arcade/byow-core/expedition';
import type { ExpeditionTranslate as T } from '@sprout-arcade/locales/expedition';
import { panelItem, type Fact, type Panel, type PanelItem } from '../../drawing/panel-item.js';
import { canUndoEnding } from '../control/commands.js';
import { EXPEDITION_KEYS as KEYS } from '../control/keys.js';
import type { ExpeditionState } from '../control/state.js';
import type { RunRecord } from '../storage/run-record.js';
import { nameOfCause } from './descriptions.js';
import { expeditionNewsOf } from './log-lines.js';
import { listOf, phrases } from './words.js';

/** How far a run got, and what ended it. */
export function describeOutcome(
  { ending, depth }: Pick<RunRecord, 'ending' | 'depth'>,
  t: T,
): string {
  const cause = ending?.kind === 'died' ? nameOfCause(ending.cause, t) : '';
  return t(`outcome.${ending?.kind ?? 'playing'}`, { depth, cause });
}

/** A score, or that a run has none. */
export function describeScore(score: number | null, t: T): string {
  return score === null ? t('stakes.unscored') : t('end.score', { score });
}

/** Which expedition a run is. */
export function describeSetup({ setup, date }: Pick<RunRecord, 'setup' | 'date'>, t: T): string {
  const { hero, seed, level } = setup;
  const world = date ? t('end.daily', { ms: Date.parse(date) }) : t('pause.title', { seed });
  return phrases(t(`hero.${hero}`), world, level > 1 && t('end.level', { level }));
}

function describeParts({ parts, percent }: Score, t: T): string {
  const names = (Object.keys(parts) as (keyof typeof parts)[]).filter((name) => parts[name] > 0);
  return phrases(
    ...names.map((name) => t(`points.${name}`, { points: parts[name] })),
    percent !== 100 && t('points.percent', { percent }),
  );
}

/** The score, the build and the route. */
export function summaryFactsOf(summary: Summary, t: T): Fact[] {
  const { score, charms, seedsUsed, route, turns, defeated } = summary;
  const orNone = (names: readonly string[]): string => listOf(names, t) || t('end.none');
  const seeds = (Object.entries(seedsUsed) as [SeedKind, number][]).sort((a, b) => b[1] - a[1]);
  const legs = route.map(({ layout, places }, index) => {
    const entered = listOf(
      places.map((place) => t(`place.${place}`)),
      t,
    );
    return `${index + 1}\u00A0${t(`layout.${layout}`)}${entered && ` (${entered})`}`;
  });
  const figures = t('end.figures', { turn: turns, defeated });
  return [
    { name: describeScore(score?.total ?? null, t), detail: score ? describeParts(score, t) : '' },
    { name: t('guide.charms'), detail: orNone(charms.map((charm) => t(`charm.${charm}`))) },
    {
      name: t('end.seeds'),
      detail: orNone(seeds.map(([seed, count]) => `${t(`plant.${seed}`)}\u00A0×${count}`)),
    },
    { name: t('end.route'), detail: legs.join(' → ') },
    { name: describeSetup(summary, t), detail: figures },
  ];
}

function itemsOf(state: ExpeditionState, run: Run, t: T): PanelItem[] {
  const { viewed } = state;
  const afterEnding = viewed ? KEYS.retry : KEYS.newRun;
  const first = run.state.ending ? afterEnding : KEYS.carryOn;
  const others = [
    ...(canUndoEnding(state, run) ? [KEYS.undo] : []),
    ...[KEYS.retry, KEYS.watch, KEYS.share].filter((binding) => binding !== first),
    ...(viewed?.name ? [KEYS.forget, KEYS.back] : [KEYS.leave]),
  ];
  return [
    panelItem(first, t, { isSuggested: true }),
    ...others.map((binding) => panelItem(binding, t)),
  ];
}

/** A run's score, cause, build and route. All are worked out from its moves. */
export function summaryPanel(
  state: ExpeditionState,
  run: Run,
  t: T,
): Pick<Panel, 'title' | 'news' | 'body' | 'facts' | 'items'> {
  const { viewed, bestScore, runCount } = state;
  const summary = summaryOf(run);
  const { ending, score, setup } = summary;
  const isOwnScore = !viewed && score !== null;
  const opensLevel = isOwnScore && ending?.kind === 'won' && setup.level < LEVELS.length;
  const body = [
    // The title of the player's own victory says it already.
    viewed || ending?.kind !== 'won' ? describeOutcome(summary, t) : '',
    isOwnScore && runCount > 1 && score.total > 0 && score.total === bestScore ? t('end.best') : '',
    opensLevel ? t('end.opened', { level: setup.level + 1 }) : '',
    viewed && !viewed.name ? t('end.verified') : '',
  ];
  return {
    title:
      viewed || !ending ? t(viewed?.name ? 'end.kept' : 'end.shared') : t(`${ending.kind}.title`),
    // The last blow, which the card hides.
    news: !viewed && ending?.kind === 'died' ? expeditionNewsOf(state, t).slice(-1) : [],
    body: body.filter(Boolean),
    facts: summaryFactsOf(summary, t),
    items: itemsOf(state, run, t),
  };
}
