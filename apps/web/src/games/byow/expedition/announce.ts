import { stepsBetween, type Position } from '@sprout-arcade/byow-core';
import {
  sceneCellAt,
  sceneOf,
  TERRAIN,
  THINGS,
  viewOf,
  type Run,
  type TerrainKind,
} from '@sprout-arcade/byow-core/expedition';
import type { ExpeditionTranslate as T } from '@sprout-arcade/locales/expedition';
import { seedProblem } from '@sprout-arcade/play/byow';
import {
  conditionsOf,
  describeCell,
  expeditionNewsOf,
  expeditionPanelOf,
  expeditionPromptOf,
  offerOf,
  screenOf,
  type ExpeditionState,
} from '@sprout-arcade/play/byow/expedition';
import {
  describeItems,
  describeNearest,
  describePanel,
  describePosition,
  describeWays,
  sentence,
} from '../spoken.js';

function onMap(state: ExpeditionState, run: Run, t: T): string[] {
  const [scene, view] = [sceneOf(run), viewOf(run)];
  const { hero, traits, creatures, things, pack } = view;
  const prompt = expeditionPromptOf(state, t).text;
  const isAway = (at: Position): boolean => stepsBetween(at, hero) > 0;

  function describe(at: Position): { name: string; detail: string } {
    const cell = sceneCellAt(scene, at);
    return cell ? describeCell(cell, traits, t) : { name: '', detail: '' };
  }

  const target = state.cursor ?? run.aim?.at;
  if (target) {
    const { name, detail } = describe(target);
    const seed = run.aim && pack[run.aim.slot]?.seed;
    const place = describePosition(scene, target, name, t);
    return seed
      ? [sentence(t(`plant.${seed}`), t), place, sentence(prompt, t)]
      : [place, isAway(target) ? sentence(detail, t) : prompt];
  }

  function isSafe(at: Position): boolean {
    const cell = sceneCellAt(scene, at);
    if (!cell || TERRAIN[cell.terrain.kind as TerrainKind].isSolid) return false;
    const isTrap = cell.terrain.kind === 'thorns' || (cell.item && THINGS[cell.item.kind].trap);
    return !isTrap && !cell.isThreatened && cell.cloud !== 'fire';
  }

  const isWounded = state.events.some((event) => 'who' in event && event.who === 'hero');
  const isBlocked = state.events.some((event) => 'reason' in event && event.reason === 'blocked');
  const sights = things
    .filter(isAway)
    .filter(
      (thing) =>
        THINGS[thing.kind].isLandmark ?? sceneCellAt(scene, thing)?.visibility === 'visible',
    );
  const places: readonly Position[] = creatures.length > 0 ? creatures : sights;
  return [
    isBlocked ? t('news.blocked') : '',
    isWounded ? t('news.health', { health: hero.health }) : '',
    ...describeItems(offerOf(state, t), t),
    sentence(describe(hero).name, t),
    ...conditionsOf(view, t).map(({ text }) => sentence(text, t)),
    ...describeNearest(scene, places, (place) => describe(place).name, t),
    describeWays(scene, isSafe, t),
    prompt,
    // A live region is silent unless its text changes, so the turn number makes each step differ.
    t('news.turn', { turn: view.turn }),
  ];
}

/** What a screen reader should say now: whole sentences, the most pressing first. */
export function announceExpedition(state: ExpeditionState, t: T): string {
  const { run, playback, digits, events } = state;
  if (screenOf(state) === 'seed')
    return seedProblem(digits, events, t) || digits || t('seed.title');
  if (state.afterColon) return t('prompt.colon');
  if (playback) return playback.kind === 'replay' ? t('log.replaying') : '';
  const panel = expeditionPanelOf(state, t);
  const scene = panel ? describePanel(panel, t) : run && onMap(state, run, t);
  // The log of a run that is only viewed holds its replay, which would bury the summary.
  const news = state.viewed ? [] : expeditionNewsOf(state, t);
  return [...news, ...(scene ?? [])].filter(Boolean).join(' ');
}
