import {
  activeHero,
  creaturesInSight,
  findSeedFault,
  isLandmark,
  knownThings,
  MAX_SEED,
  stepsBetween,
  terrainAt,
  type Position,
  type State,
  type TileKind,
} from '@sprout-arcade/byow-core';
import { promptOf } from './hud.js';
import { logOf } from './log.js';
import type { ByowTranslate } from './messages/index.js';
import { panelOf } from './panels.js';
import type { ByowState } from './state.js';

/** What is wrong with the seed being typed, or ''. One that is too large is told of at once. */
export function seedProblem({ session, events }: ByowState, t: ByowTranslate): string {
  if (session.screen !== 'seed') return '';
  const fault =
    findSeedFault(session.digits) === 'too-large'
      ? 'too-large'
      : events.find((event) => event.type === 'seed-refused')?.fault;
  // Intl formats a string of digits exactly, where a number this large would be rounded.
  return fault ? t(`seed.${fault}`, { max: String(MAX_SEED) }) : '';
}

/** Where something lies in terms of the keys, which follow the view as it turns. */
function bearingOf(state: State, place: Position & { kind: TileKind }, t: ByowTranslate): string {
  const hero = activeHero(state);
  const [x, y] = [place.x - hero.x, place.y - hero.y];
  const turned = { north: [x, y], east: [-y, x], south: [-x, -y], west: [y, -x] } as const;
  const [right, up] = turned[state.heading];
  const values = { name: t(`tile.${place.kind}`), across: Math.abs(right), along: Math.abs(up) };
  const across = right < 0 ? 'left' : 'right';
  const along = up < 0 ? 'down' : 'up';
  if (right === 0) return up === 0 ? '' : t(`bearing.${along}`, values);
  return t(up === 0 ? `bearing.${across}` : `bearing.${across}-${along}`, values);
}

const MOST_BEARINGS = 3;

/** The nearest creatures in sight or, if there are none, the places worth going to. */
function surroundings(state: State, t: ByowTranslate): string[] {
  const hero = activeHero(state);
  const foes = creaturesInSight(state);
  const places = foes.length > 0 ? foes : knownThings(state).filter(isLandmark);
  return [...places]
    .sort((a, b) => stepsBetween(hero, a) - stepsBetween(hero, b))
    .slice(0, MOST_BEARINGS)
    .map((place) => bearingOf(state, place, t));
}

function onMap(state: ByowState, shown: State, t: ByowTranslate): string[] {
  const has = (type: string): boolean => state.events.some((event) => event.type === type);
  const { kind } = terrainAt(shown.world, activeHero(shown));
  return [
    has('blocked') ? t('news.blocked') : '',
    has('hurt') || has('healed') ? t('news.health', { health: shown.party.health }) : '',
    has('moved') ? t('news.underfoot', { tile: t(`tile.${kind}`) }) : '',
    ...surroundings(shown, t),
    promptOf(state, t).text,
  ];
}

/** What a screen reader should say now: whole sentences, the most pressing first. */
export function announce(state: ByowState, t: ByowTranslate): string {
  const { session, shown, playback } = state;
  if (session.screen === 'seed') return seedProblem(state, t) || session.digits || t('seed.title');
  if (session.screen === 'game' && session.afterColon) return t('prompt.colon');
  if (playback) return playback.kind === 'replay' ? t('log.replaying') : '';

  const news = logOf(state, t).flatMap(({ text, isFresh }) => (isFresh ? text : []));
  const panel = panelOf(state, t);
  const choices = panel?.items.map(({ caption, label }) =>
    t('news.choice', { key: caption, label }),
  );
  const rest = panel ? [...panel.body, ...(choices ?? [])] : shown && onMap(state, shown, t);
  return [...news, ...(rest ?? [])].filter(Boolean).join(' ');
}
