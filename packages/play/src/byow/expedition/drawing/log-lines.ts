import { FIGURES, FLOORS, type RunEvent, type Subject } from '@sprout-arcade/byow-core/expedition';
import type { ExpeditionTranslate as T } from '@sprout-arcade/locales/expedition';
import type { LogLine } from '../../drawing/log-lines.js';
import type { ExpeditionEvent, ExpeditionState } from '../control/state.js';
import { nameOfCause } from './descriptions.js';

/** A sentence, and its tone if it is not plain. */
type Told = readonly [text: string, tone?: LogLine['tone']] | null;

type AboutSomeone = Extract<RunEvent, Subject>;

function aboutHero(event: AboutSomeone, t: T): Told {
  switch (event.type) {
    case 'hurt':
      return [t('you.hurt', { cause: nameOfCause(event.cause, t), damage: event.damage }), 'bad'];
    case 'healed':
      return [t('you.healed', { amount: event.amount }), 'good'];
    case 'afflicted':
      return [t(`you.${event.status}`), 'bad'];
    default:
      return null;
  }
}

function aboutCreature(event: AboutSomeone, t: T): Told {
  const name = nameOfCause(event.who, t);
  switch (event.type) {
    case 'hurt': {
      const { cause, damage, isSneak } = event;
      if (cause === 'hero') return [t(isSneak ? 'foe.sneak' : 'foe.hit', { name, damage })];
      return [t('foe.hurt', { name, damage, cause: nameOfCause(cause, t) })];
    }
    case 'defeated':
    case 'lost-track':
      return [t(`foe.${event.type}`, { name }), 'good'];
    case 'healed':
      return [t('foe.healed', { name, amount: event.amount })];
    case 'afflicted':
      return [t('foe.afflicted', { name, status: t(`status.${event.status}`) })];
    case 'spotted':
      return [t('log.found', { name })];
    case 'noticed':
    case 'summoned':
    case 'split':
      return [t(`foe.${event.type}`, { name })];
    case 'aimed':
      return [t(`windUp.${event.shape}`, { name }), 'bad'];
    case 'attacked':
      return event.isMiss ? [t('foe.missed', { name }), 'good'] : null;
    default:
      return null;
  }
}

function aboutRun(event: Exclude<ExpeditionEvent, AboutSomeone>, t: T): Told {
  switch (event.type) {
    case 'started':
      return [t('log.started', { floors: FLOORS.length })];
    case 'loaded':
    case 'caughtUp':
    case 'undone':
    case 'unlocked':
    case 'exploded':
      return [t(`log.${event.type}`)];
    case 'struggled':
    case 'helpless':
    case 'unsaved':
      return [t(`log.${event.type}`), 'bad'];
    case 'kept':
      return [t('log.kept', { seed: event.seed })];
    case 'turned':
      return [t(`turned.${event.heading}`)];
    case 'lantern':
      return [
        t(`lantern.${event.change}`),
        ['empty', 'snuffed'].includes(event.change) ? 'bad' : 'plain',
      ];
    case 'switched':
      return [t(event.isLit ? 'log.lit' : 'log.unlit')];
    case 'thrown':
    case 'planted':
    case 'dropped':
    case 'pack-full':
      return [t(`log.${event.type}`, { name: t(`plant.${event.seed}`) })];
    case 'packed':
      return [t('log.gathered', { name: t(`plant.${event.seed}`), amount: event.count }), 'good'];
    case 'gathered':
      // Berries are told of by their healing.
      return event.kind === 'berries'
        ? null
        : [t('log.gathered', { name: t(`tile.${event.kind}`), amount: event.amount }), 'good'];
    case 'sprung':
      return [t('log.sprung', { name: t(`tile.${event.kind}`) })];
    case 'found': {
      const { kind, place } = event;
      if (!place) return [t('log.found', { name: t(`tile.${kind}`) })];
      return [t('log.sign', { place: t(`place.${place}`), risk: t(`risk.${place}`) })];
    }
    case 'charmed':
      return [t('log.charmed', { name: t(`charm.${event.charm}`) }), 'good'];
    case 'entered':
      return [t('log.entered', { place: t(`place.${event.place}`) })];
    case 'descended':
      return [
        event.depth === FLOORS.length
          ? t('log.bottom')
          : t('log.descended', { depth: event.depth }),
      ];
    case 'dusk':
      return [t(`dusk.${event.stage}`), 'bad'];
    case 'too-far-to-plant':
      return [t('refused.too-far-to-plant', FIGURES)];
    case 'refused':
      return [t(`refused.${event.reason}`)];
    default:
      return null;
  }
}

function tell(event: ExpeditionEvent, t: T): Told {
  if (event.type === 'robbed') return [t('you.robbed', { name: t(`plant.${event.seed}`) }), 'bad'];
  if (event.type === 'drained') return [t('you.drained', { oil: event.oil }), 'bad'];
  if (!('who' in event)) return aboutRun(event, t);
  return event.who === 'hero' ? aboutHero(event, t) : aboutCreature(event, t);
}

/** The message log in words, oldest first. A sentence that comes several times running is counted. */
export function expeditionLogOf({ log }: Pick<ExpeditionState, 'log'>, t: T): LogLine[] {
  const lines: (LogLine & { times: number })[] = [];
  for (const { id, event, isFresh } of log) {
    const [text, tone = 'plain'] = tell(event, t) ?? [];
    const last = lines.at(-1);
    if (text && last?.text === text && last.isFresh === isFresh) last.times++;
    else if (text) lines.push({ id, text, tone, isFresh, times: 1 });
  }
  return lines.map(({ times, ...line }) =>
    times > 1 ? { ...line, text: `${line.text} ×${times}` } : line,
  );
}

/** The lines of the log that the last key or click caused. */
export function expeditionNewsOf(state: ExpeditionState, t: T): string[] {
  return expeditionLogOf(state, t).flatMap(({ text, isFresh }) => (isFresh ? text : []));
}
