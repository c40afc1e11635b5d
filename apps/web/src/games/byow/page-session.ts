import { createPortrait, type Portrait } from '@sprout-arcade/byow-art';
import type { Direction } from '@sprout-arcade/byow-core';
import { findIntent } from '@sprout-arcade/play';
import {
  BYOW_KEYS,
  createByowController,
  createLooks,
  LOOK_KEYS,
  type ByowBinding,
  type ByowController,
  type Looks,
} from '@sprout-arcade/play/byow';
import { host } from '../../shell/host.js';
import { preferences } from '../../shell/preferences.js';

/** The controller and stores that last for one visit to the page. */
export interface PageSession {
  readonly controller: ByowController;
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

/** Opens the game at its menu or, for Continue on the home page, where the player left off. */
export function openPageSession({ continues }: { readonly continues: boolean }): PageSession {
  const looks = createLooks(host, { hasViews: true });
  const isFirstPerson = (): boolean => looks.getState().view === 'firstPerson';
  const controller = createByowController(host, { autosaves: true, isFirstPerson });
  /** In first person, the heading that the map had before, which it gets back afterwards. */
  let mapHeading: Direction | null = null;
  if (continues) controller.resume();
  controller.subscribe(() => {
    const isNewWorld = controller.getState().events.some(({ type }) => type === 'started');
    if (!isNewWorld) return;
    mapHeading = null;
    looks.change({ view: 'topDown' });
  });
  looks.subscribe(() => {
    if (isFirstPerson() === (mapHeading !== null)) return;
    const wanted = mapHeading ?? 'open';
    mapHeading = mapHeading ? null : (controller.getState().shown?.heading ?? 'north');
    controller.face(wanted);
  });

  function press(key: string): boolean {
    const { cursor, overlay } = controller.getState();
    const arrowsTurn = isFirstPerson() && !cursor && !overlay;
    const [turn] = arrowsTurn ? (findIntent(FIRST_PERSON_KEYS, key) ?? []) : [];
    if (controller.press(turn ?? key) || looks.press(key)) return true;
    if (!findIntent([LOOK_KEYS.sound], key)) return false;
    preferences.change({ sound: !preferences.getState().sound });
    return true;
  }

  return { controller, looks, portrait: createPortrait(host), press };
}
