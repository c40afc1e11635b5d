import {
  activeHero,
  CREATURES,
  creaturesInSight,
  findSeedFault,
  FLOORS,
  knownThings,
  lampAtHand,
  MAX_SEED,
  pressKey,
  stepsBetween,
  type Creature,
  type Game,
  type Position,
  type SessionEvent,
} from '@sprout-arcade/byow-core';
import type { ByowLabel, ByowTranslate } from '@sprout-arcade/locales/byow';
import { gameOf, type ByowState } from '../control/state.js';
import { isHealthLow } from './hud.js';

/** Turns for which a newcomer is told how to walk. */
const FIRST_STEPS = 3;

type SeedRefusal = Extract<SessionEvent, { type: 'seed-refused' }>;

type Advice = readonly [ByowLabel, key?: string];

/** Whether waiting brings a creature within reach. The rules are asked, as some flee, or keep out of the light. */
function willCome(game: Game, { id, rest }: Creature): boolean {
  let later = game;
  for (let turn = 0; turn <= rest; turn++) {
    later =
      gameOf(pressKey({ screen: 'game', game: later, afterColon: false }, ' ').session) ?? later;
  }
  const foe = later.state.creatures.find((creature) => creature.id === id);
  return foe !== undefined && stepsBetween(activeHero(later.state), foe) === 1;
}

function adviceInDanger(game: Game): Advice | null {
  const { state } = game;
  const hero = activeHero(state);
  const stepsTo = (position: Position): number => stepsBetween(hero, position);
  if (state.creatures.some(({ aim }) => aim.some((cell) => stepsTo(cell) === 0)))
    return ['prompt.dodge'];
  if (isHealthLow(state) && state.party.tonics > 0) return ['prompt.drink', 'H'];

  const foes = creaturesInSight(state);
  const isDark = lampAtHand(state)?.kind === 'darkLamp';
  if (isDark && foes.some(({ kind }) => CREATURES[kind].shunsLight)) return ['prompt.ward', 'F'];
  if (foes.some((foe) => stepsTo(foe) === 1)) return ['prompt.strike'];
  const isComing = foes.some(
    (foe) => CREATURES[foe.kind].gait === 'chase' && stepsTo(foe) === 2 && willCome(game, foe),
  );
  if (isComing) return ['prompt.wait', ' '];
  if (foes.length === 0) return null;
  return isDark ? ['prompt.lamp', 'F'] : ['prompt.approach'];
}

function adviceOnMap(game: Game): Advice {
  const { state } = game;
  const hero = activeHero(state);
  const things = knownThings(state);
  const danger = adviceInDanger(game);
  const isUrgent = danger?.[0] === 'prompt.dodge' || danger?.[0] === 'prompt.drink';
  const kind = things.find(({ x, y }) => x === hero.x && y === hero.y)?.kind;
  if (!isUrgent && (kind === 'stairs' || kind === 'shrine' || kind === 'trader')) {
    return [`prompt.${kind}`, state.active === 0 ? 'E' : 'O'];
  }
  if (danger) return danger;
  if (state.turn < FIRST_STEPS) return ['prompt.walk'];
  if (things.some((thing) => thing.kind === 'stairs')) return ['prompt.onward', 'X'];
  return [state.depth === FLOORS ? 'prompt.seed' : 'prompt.explore', 'X'];
}

/** The most useful advice for the player now, and the key that follows it, if there is one. */
export function promptOf(state: ByowState, t: ByowTranslate): { text: string; key: string | null } {
  const { session, shown, playback, overlay, cursor } = state;
  if (session.screen !== 'game' || !shown) return { text: '', key: null };
  if (session.afterColon) return { text: t('prompt.colon'), key: null };
  if (playback?.kind === 'replay') return { text: t('prompt.replay', playback), key: 'Escape' };
  if (overlay || shown.isMeeting || shown.ending) return { text: '', key: null };
  if (cursor) return { text: t('prompt.look'), key: null };
  // In a walk, advice for each cell passed would only flicker.
  const [label, key = null] = adviceOnMap(session.game);
  return { text: t(label, { key: key ?? '' }), key };
}

/** What is wrong with the seed being typed, or ''. A seed that is too large is reported while it is typed. */
export function seedProblem(
  digits: string,
  events: readonly { readonly type: string }[],
  t: ByowTranslate,
): string {
  const refusal = events.find((event): event is SeedRefusal => event.type === 'seed-refused');
  const fault = findSeedFault(digits) === 'too-large' ? 'too-large' : refusal?.fault;
  // Intl formats a string of digits exactly, where a number this large would be rounded.
  return fault ? t(`seed.${fault}`, { max: String(MAX_SEED) }) : '';
}
