import { stepsBetween } from '@sprout-arcade/byow-core';
import {
  FIGURES,
  previewOf,
  tipOf,
  viewOf,
  type Aim,
  type Forecast,
  type Preview,
  type Run,
  type Tip,
} from '@sprout-arcade/byow-core/expedition';
import type { ExpeditionTranslate as T } from '@sprout-arcade/locales/expedition';
import { numbered, type PanelItem } from '../../drawing/panel-item.js';
import { screenOf, type ExpeditionState } from '../control/state.js';
import { describeCharm, nameOfCause, statusesOf } from './descriptions.js';
import { listOf, phrases } from './words.js';

/** The most useful advice now, and the key that follows it, if there is one. */
interface Prompt {
  readonly text: string;
  readonly key: string | null;
  readonly isWarning?: boolean;
}

const SILENCE: Prompt = { text: '', key: null };

/** After this many runs, the first floor stops teaching. */
const RUNS_TAUGHT = 5;

const TIP_KEYS: Readonly<Partial<Record<Tip, string>>> = {
  descend: 'E',
  sneak: 'F',
  light: 'F',
  oil: 'F',
  explore: 'X',
};

/** The digit before the one that takes the first charm on offer. */
const OFFER_KEYS_FROM = 6;

function outcomeOf({ damage, isFatal, statuses, to }: Forecast, t: T): string {
  const outcomes = isFatal
    ? [t('forecast.fatal')]
    : [
        ...(damage === 0 ? [] : [`${damage > 0 ? '−' : '+'}${Math.abs(damage)}`]),
        ...statusesOf(statuses, t),
        ...(to ? [t('forecast.moved')] : []),
      ];
  return listOf(outcomes, t);
}

/** Some forecasts, and who would be lured, in words. Creatures of a kind that would fare alike are counted. */
function describeForecasts(
  forecasts: readonly Forecast[],
  lured: Preview['lured'],
  t: T,
): string[] {
  const all = [
    ...forecasts.map((each) => ({ name: nameOfCause(each.who, t), outcome: outcomeOf(each, t) })),
    ...lured.map(({ who }) => ({ name: nameOfCause(who, t), outcome: t('mood.lured') })),
  ];
  const texts = all.map(({ name, outcome }) => {
    const times = all.filter((other) => other.name === name && other.outcome === outcome).length;
    return t('forecast.body', { name: times > 1 ? `${name} ×${times}` : name, outcome });
  });
  return [...new Set(texts)];
}

/** What a throw would do, the hero's own share of it first. */
function previewInWords(run: Run, aim: Aim, t: T): Prompt {
  const { fault, forecasts, lured, spread } = previewOf(run, { type: 'throw', ...aim });
  if (fault) return { text: t(`refused.${fault}`), key: null, isWarning: true };
  const own = forecasts.filter(({ who }) => who === 'hero');
  const others = forecasts.filter(({ who }) => who !== 'hero');
  const counted = describeForecasts([...own, ...others], lured, t);
  const isWarning = own.some(
    ({ damage, statuses }) => damage > 0 || Object.keys(statuses).length > 0,
  );
  const text = phrases(
    isWarning && t('forecast.warning'),
    ...(counted.length > 0 ? counted : [t('forecast.no-one')]),
    spread.length > 0 && t('forecast.spread'),
  );
  return { text, key: null, isWarning };
}

function adviceOnMap(run: Run, isTaught: boolean, t: T): Prompt {
  const { hero, threats, things, atHand, offer, charmLeft } = viewOf(run);
  const isHere = ({ x, y }: { x: number; y: number }): boolean => x === hero.x && y === hero.y;
  if (threats.some(isHere)) return { text: t('tip.dodge'), key: null, isWarning: true };
  if (offer.length > 0) return SILENCE;
  const seed = things.find((thing) => thing.kind === 'seed' && isHere(thing))?.seed;
  if (seed && atHand !== 'seed')
    return { text: t('prompt.swap', { name: t(`plant.${seed}`) }), key: null };
  if (charmLeft) return { text: t('prompt.charmLeft'), key: 'X' };
  const tip = atHand === 'stairs' ? 'descend' : isTaught && tipOf(run);
  return tip ? { text: t(`tip.${tip}`, FIGURES), key: TIP_KEYS[tip] ?? null } : SILENCE;
}

/** What to tell the player along the foot of the map. */
export function expeditionPromptOf(state: ExpeditionState, t: T): Prompt {
  const { run, playback } = state;
  const screen = screenOf(state);
  if (state.afterColon) return { text: t('prompt.colon'), key: null };
  if (playback?.kind === 'replay') return { text: t('prompt.replay', playback), key: 'Escape' };
  if (screen === 'look') return { text: t('prompt.look'), key: ';' };
  if (screen === 'aim' && run?.aim) return previewInWords(run, run.aim, t);
  return screen === 'map' && run ? adviceOnMap(run, state.runCount < RUNS_TAUGHT, t) : SILENCE;
}

/** The charms to choose from where the hero stands. Walking away declines them. */
export function offerOf(state: ExpeditionState, t: T): PanelItem[] {
  const { run, playback } = state;
  if (!run || playback || screenOf(state) !== 'map') return [];
  const { offer, creatures, hero } = viewOf(run);
  // The charms would hide a fight.
  if (creatures.some((foe) => foe.mood === 'hunting' && stepsBetween(hero, foe) === 1)) return [];
  return offer.map((charm, index) => {
    const { name, ...more } = describeCharm(charm, t);
    return numbered(OFFER_KEYS_FROM + index, name, more);
  });
}
