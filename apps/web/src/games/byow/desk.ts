import { findIntent } from '@sprout-arcade/play';
import {
  BYOW_KEYS,
  createByowController,
  createLooks,
  createPortrait,
  LOOK_KEYS,
  type ByowBinding,
  type ByowController,
  type Looks,
  type Portrait,
} from '@sprout-arcade/play/byow';
import { host } from '../../shell/host.js';
import { preferences } from '../../shell/preferences.js';

/** All that one visit to the page plays with. */
export interface Desk {
  readonly controller: ByowController;
  readonly looks: Looks;
  readonly portrait: Portrait;
  /** Offers a key to the game, and then to what only changes how it looks and sounds. */
  readonly press: (key: string) => boolean;
}

/** In first person these turn, as they do in any such game. A and D still step aside. */
const FIRST_PERSON_KEYS: readonly ByowBinding[] = [
  { ...BYOW_KEYS.turnLeft, keys: ['ArrowLeft'] },
  { ...BYOW_KEYS.turnRight, keys: ['ArrowRight'] },
];

/** Opens the game at its menu or, for Continue on the home page, where the player left off. */
export function openDesk({ continues }: { readonly continues: boolean }): Desk {
  const controller = createByowController(host, { autosaves: true });
  const looks = createLooks(host, { hasViews: true });
  if (continues) controller.resume();
  controller.subscribe(() => {
    const isNewWorld = controller.getState().events.some(({ type }) => type === 'started');
    if (isNewWorld) looks.change({ view: 'topDown' });
  });

  function press(key: string): boolean {
    const [turn] =
      looks.getState().view === 'firstPerson' ? (findIntent(FIRST_PERSON_KEYS, key) ?? []) : [];
    if (controller.press(turn ?? key) || looks.press(key)) return true;
    if (!findIntent([LOOK_KEYS.sound], key)) return false;
    preferences.change({ sound: !preferences.getState().sound });
    return true;
  }

  return { controller, looks, portrait: createPortrait(host), press };
}
