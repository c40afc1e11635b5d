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
  promptOf,
  seedProblem,
  type ByowEvent,
  type ByowState,
  type Panel,
} from '@sprout-arcade/play/byow';
import {
  describeNearest,
  describePanel,
  describePosition,
  describeWays,
  type Viewpoint,
} from './spoken.js';

const viewpointOf = (state: State): Viewpoint => ({ ...state, focus: activeHero(state) });

/** The nearest creatures in sight or, if there are none, the places worth going to. */
function surroundings(state: State, t: ByowTranslate): string[] {
  const foes = creaturesInSight(state);
  const places = foes.length > 0 ? foes : knownThings(state).filter(isLandmark);
  return describeNearest(viewpointOf(state), [...places], ({ kind }) => t(`tile.${kind}`), t);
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
    describeWays(viewpointOf(shown), (cell) => isGroundTile(terrainAt(shown.world, cell)), t),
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
  return [
    describePosition(viewpointOf(shown), cursor, name, t),
    isHome ? t('prompt.look') : detail,
  ];
}

function sceneInWords(state: ByowState, panel: Panel | null, t: ByowTranslate): string[] {
  const { shown, cursor } = state;
  if (panel) return describePanel(panel, t);
  if (!shown) return [];
  return cursor ? atCursor(shown, cursor, t) : onMap(state, shown, t);
}

/** What a screen reader should say now: whole sentences, the most pressing first. */
export function announce(state: ByowState, t: ByowTranslate, panel = panelOf(state, t)): string {
  const { session, playback } = state;
  if (session.screen === 'seed')
    return seedProblem(session.digits, state.events, t) || session.digits || t('seed.title');
  if (session.screen === 'game' && session.afterColon) return t('prompt.colon');
  if (playback) return playback.kind === 'replay' ? t('log.replaying') : '';
  return [...newsOf(state, t), ...sceneInWords(state, panel, t)].filter(Boolean).join(' ');
}
