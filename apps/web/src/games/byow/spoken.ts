import { stepsBetween, type Position } from '@sprout-arcade/byow-core';
import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import {
  pointOf,
  stepOnScreen,
  WAYS,
  wholeDetail,
  type Panel,
  type PanelItem,
} from '@sprout-arcade/play/byow';
import type { FloorScene } from './floor-scene.js';

// The parts of what a screen reader says that are the same in both modes.

/** Where the player stands, and which way is up. */
export type Viewpoint = Pick<FloorScene, 'world' | 'heading' | 'focus'>;

/** Some words as a sentence. */
export function sentence(text: string, t: ByowTranslate): string {
  return /[.!?。！？]$/u.test(text) ? text : t('news.sentence', { text });
}

/** Where something lies in terms of the keys, which follow the view as it turns. */
export function describePosition(
  viewpoint: Viewpoint,
  place: Position,
  name: string,
  t: ByowTranslate,
): string {
  const [from, to] = [pointOf(viewpoint, viewpoint.focus), pointOf(viewpoint, place)];
  const [right, up] = [to.x - from.x, from.y - to.y];
  const values = { name, across: Math.abs(right), along: Math.abs(up) };
  const across = right < 0 ? 'left' : 'right';
  const along = up < 0 ? 'down' : 'up';
  if (right === 0) return up === 0 ? sentence(name, t) : t(`bearing.${along}`, values);
  return t(up === 0 ? `bearing.${across}` : `bearing.${across}-${along}`, values);
}

const MOST_PLACES = 3;

/** Where the nearest few of some places lie. */
export function describeNearest<Place extends Position>(
  viewpoint: Viewpoint,
  places: readonly Place[],
  nameOf: (place: Place) => string,
  t: ByowTranslate,
): string[] {
  const stepsTo = (place: Position): number => stepsBetween(viewpoint.focus, place);
  return places
    .toSorted((a, b) => stepsTo(a) - stepsTo(b))
    .slice(0, MOST_PLACES)
    .map((place) => describePosition(viewpoint, place, nameOf(place), t));
}

/** The directions that are open, so that a player can follow a hallway without seeing it. */
export function describeWays(
  viewpoint: Viewpoint,
  isOpen: (cell: Position) => boolean,
  t: ByowTranslate,
): string {
  const ways = WAYS.filter((way) => {
    const next = stepOnScreen(viewpoint, viewpoint.focus, way);
    return next && isOpen(next);
  });
  if (ways.length === 0) return '';
  return t('news.ways', { ways: ways.map((way) => t(`way.${way}`)).join(t('news.comma')) });
}

/** Some choices, each with its key. */
export function describeItems(items: readonly PanelItem[], t: ByowTranslate): string[] {
  return items.map((item) => {
    const { caption: key, label, detail } = item;
    return t(detail ? 'news.offer' : 'news.choice', { key, label, detail: wholeDetail(item) });
  });
}

/** A card, from top to bottom. */
export function describePanel(
  { title, body, facts = [], items }: Panel<string>,
  t: ByowTranslate,
): string[] {
  const lines = [title, ...body, ...facts.flatMap((fact) => [fact.name, wholeDetail(fact)])];
  return [...lines.filter(Boolean).map((line) => sentence(line, t)), ...describeItems(items, t)];
}
