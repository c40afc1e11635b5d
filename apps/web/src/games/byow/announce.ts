import {
  activeHero,
  creaturesInSight,
  isGroundTile,
  isLandmark,
  knownThings,
  sceneCellAt,
  sceneOf,
  stepsBetween,
  terrainAt,
  type Position,
  type State,
} from '@sprout-arcade/byow-core';
import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import {
  describeCell,
  newsOf,
  panelOf,
  pointOf,
  promptOf,
  seedProblem,
  stepOnScreen,
  WAYS,
  type ByowEvent,
  type ByowState,
  type Panel,
} from '@sprout-arcade/play/byow';

/** Where something lies in terms of the keys, which follow the view as it turns. */
function describePosition(state: State, place: Position, name: string, t: ByowTranslate): string {
  const [from, to] = [pointOf(state, activeHero(state)), pointOf(state, place)];
  const [right, up] = [to.x - from.x, from.y - to.y];
  const values = { name, across: Math.abs(right), along: Math.abs(up) };
  const across = right < 0 ? 'left' : 'right';
  const along = up < 0 ? 'down' : 'up';
  if (right === 0)
    return up === 0 ? t('news.sentence', { text: name }) : t(`bearing.${along}`, values);
  return t(up === 0 ? `bearing.${across}` : `bearing.${across}-${along}`, values);
}

const MOST_PLACES = 3;

/** The nearest creatures in sight or, if there are none, the places worth going to. */
function surroundings(state: State, t: ByowTranslate): string[] {
  const hero = activeHero(state);
  const foes = creaturesInSight(state);
  const places = foes.length > 0 ? foes : knownThings(state).filter(isLandmark);
  return [...places]
    .sort((a, b) => stepsBetween(hero, a) - stepsBetween(hero, b))
    .slice(0, MOST_PLACES)
    .map((place) => describePosition(state, place, t(`tile.${place.kind}`), t));
}

/** The directions that are open, so that a player can follow a hallway without seeing it. */
function openWays(state: State, t: ByowTranslate): string {
  const ways = WAYS.filter((way) => {
    const next = stepOnScreen(state, activeHero(state), way);
    return next && isGroundTile(terrainAt(state.world, next));
  });
  return t('news.ways', { ways: ways.map((way) => t(`way.${way}`)).join(t('news.comma')) });
}

function onMap(state: ByowState, shown: State, t: ByowTranslate): string[] {
  const has = (type: ByowEvent['type']): boolean =>
    state.events.some((event) => event.type === type);
  const { kind } = terrainAt(shown.world, activeHero(shown));
  return [
    has('blocked') ? t('news.blocked') : '',
    has('hurt') || has('healed') ? t('news.health', { health: shown.party.health }) : '',
    has('moved') ? t('news.sentence', { text: t(`tile.${kind}`) }) : '',
    ...surroundings(shown, t),
    openWays(shown, t),
    promptOf(state, t).text,
    // A live region is silent unless its text changes, so the turn number makes each step differ.
    t('news.turn', { turn: shown.turn }),
  ];
}

function atCursor(shown: State, cursor: Position, t: ByowTranslate): string[] {
  const cell = sceneCellAt(sceneOf(shown), cursor);
  if (!cell) return [];
  const { name, detail } = describeCell(cell, t);
  const isHome = stepsBetween(activeHero(shown), cursor) === 0;
  return [describePosition(shown, cursor, name, t), isHome ? t('prompt.look') : detail];
}

function onPanel({ title, body, items }: Panel, t: ByowTranslate): string[] {
  const choices = items.map(({ caption: key, label, detail }) =>
    t(detail ? 'news.offer' : 'news.choice', { key, label, detail }),
  );
  return [/\p{P}$/u.test(title) ? title : t('news.sentence', { text: title }), ...body, ...choices];
}

function sceneInWords(state: ByowState, t: ByowTranslate): string[] {
  const { shown, cursor } = state;
  const panel = panelOf(state, t);
  if (panel) return onPanel(panel, t);
  if (!shown) return [];
  return cursor ? atCursor(shown, cursor, t) : onMap(state, shown, t);
}

/** What a screen reader should say now: whole sentences, the most pressing first. */
export function announce(state: ByowState, t: ByowTranslate): string {
  const { session, playback } = state;
  if (session.screen === 'seed') return seedProblem(state, t) || session.digits || t('seed.title');
  if (session.screen === 'game' && session.afterColon) return t('prompt.colon');
  if (playback) return playback.kind === 'replay' ? t('log.replaying') : '';
  return [...newsOf(state, t), ...sceneInWords(state, t)].filter(Boolean).join(' ');
}
