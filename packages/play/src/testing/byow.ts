import { stringifySave, type Game, type State } from '@sprout-arcade/byow-core';
import { createTranslator } from '@sprout-arcade/locales';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { announce, createByowController } from '../byow/index.js';
import { createTestHost } from './host.js';

export const t = createTranslator(byowMessages);

/** A controller that saves as it goes, after some keys. */
export function openByow(keys: Iterable<string>, host = createTestHost()) {
  const controller = createByowController(host, { autosaves: true });
  for (const key of keys) controller.press(key);
  const session = () => controller.getState().session;
  const game = () => (session() as { game: Game }).game;
  return { ...controller, host, session, game, said: () => announce(controller.getState(), t) };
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
