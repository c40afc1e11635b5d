import { stringifySave, type CreatureKind, type Game, type State } from '@sprout-arcade/byow-core';
import { createTranslator } from '@sprout-arcade/locales';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { createByowController } from '../byow/index.js';
import { createTestHost } from './host.js';

export { createTestHost };

export const t = createTranslator(byowMessages);

/** A controller that saves as it goes, after some keys. */
export function openByow(keys: Iterable<string>, host = createTestHost()) {
  const controller = createByowController(host, { autosaves: true });
  for (const key of keys) controller.press(key);
  const session = () => controller.getState().session;
  const game = () => (session() as { game: Game }).game;
  return { ...controller, host, session, game };
}

/** A controller in world 1, rearranged around the player's cell, after some keys. */
export function arrangeByow(
  arrange: (state: State) => Partial<State>,
  keys: Iterable<string> = '',
) {
  const byow = openByow('n1s');
  const game = byow.game();
  byow.open(stringifySave({ ...game, state: { ...game.state, ...arrange(game.state) } }));
  for (const key of keys) byow.press(key);
  return byow;
}

/** For `arrangeByow`: puts one creature east of the player, who has some health. */
export const beside =
  (kind: CreatureKind, health = 24) =>
  (state: State) => {
    const { x, y } = state.heroes[0];
    return {
      creatures: [{ ...state.creatures[0]!, kind, x: x + 1, y, health: 9 }],
      party: { ...state.party, health },
    };
  };
