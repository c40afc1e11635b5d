import { createPortrait, type Portrait } from '@sprout-arcade/byow-art';
import type { Direction } from '@sprout-arcade/byow-core';
import { findIntent } from '@sprout-arcade/play';
import {
  BYOW_KEYS,
  createLooks,
  LOOK_KEYS,
  type ByowBinding,
  type Looks,
} from '@sprout-arcade/play/byow';
import { createModes, screenOf, type Modes } from '@sprout-arcade/play/byow/expedition';
import { host } from '../../shell/host.js';
import { preferences } from '../../shell/preferences.js';

/** The controllers and stores that last for one visit to the page. */
export interface PageSession {
  readonly modes: Modes;
  readonly looks: Looks;
  readonly portrait: Portrait;
  /** Offers a key to the game, and then to the looks and the sound switch. */
  readonly press: (key: string) => boolean;
}

/** In first person the left and right arrows turn the view. A and D still step aside. */
const FIRST_PERSON_KEYS: readonly ByowBinding[] = [
  { ...BYOW_KEYS.turnLeft, keys: ['ArrowLeft'] },
  { ...BYOW_KEYS.turnRight, keys: ['ArrowRight'] },
];

/** Whether the arrows are free to turn the view, rather than needed for a cursor or a menu. */
function isWalking({ classic, expedition }: Modes): boolean {
  const { cursor, overlay } = classic.getState();
  const screen = screenOf(expedition.getState());
  return screen === 'away' ? !cursor && !overlay : screen === 'map';
}

/** Opens the game at its menu or, for Continue on the home page, where the player left off. */
export function openPageSession({ continues }: { readonly continues: boolean }): PageSession {
  const looks = createLooks(host, { hasViews: true });
  const isFirstPerson = (): boolean => looks.getState().view === 'firstPerson';
  const modes = createModes(host, { autosaves: true, isFirstPerson });
  const { classic, expedition } = modes;
  /** In first person, the heading that the map had before, which it gets back afterwards. */
  let mapHeading: Direction | null = null;
  if (continues) modes.resume();
  classic.subscribe(() => {
    const isNewWorld = classic.getState().events.some(({ type }) => type === 'started');
    if (!isNewWorld) return;
    mapHeading = null;
    looks.change({ view: 'topDown' });
  });
  looks.subscribe(() => {
    if (isFirstPerson() === (mapHeading !== null)) return;
    const wanted = mapHeading ?? 'open';
    const { heading = 'north' } = expedition.getState().run ?? classic.getState().shown ?? {};
    mapHeading = mapHeading ? null : heading;
    modes.active().face(wanted);
  });

  function press(key: string): boolean {
    const arrowsTurn = isFirstPerson() && isWalking(modes);
    const [turn] = arrowsTurn ? (findIntent(FIRST_PERSON_KEYS, key) ?? []) : [];
    if (modes.press(turn ?? key) || looks.press(key)) return true;
    if (!findIntent([LOOK_KEYS.sound], key)) return false;
    preferences.change({ sound: !preferences.getState().sound });
    return true;
  }

  return { modes, looks, portrait: createPortrait(host), press };
}
