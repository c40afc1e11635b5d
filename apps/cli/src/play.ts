import { GAME_IDS, type GameId } from '@sprout-arcade/play';
import { createByowView } from './byow/view.js';
import { createDobbleView } from './dobble/view.js';
import { createMenu } from './menu.js';
import { createSnakeView } from './snake/view.js';
import { frameGame } from './terminal/game-frame.js';
import { host, loadLanguage, preferences, translators } from './terminal/player.js';
import { openSession } from './terminal/session.js';
import { withSettings } from './terminal/settings.js';
import type { GameView, ViewContext } from './terminal/view.js';
import { createWordleView } from './wordle/view.js';

const VIEWS: Readonly<Record<GameId, (context: ViewContext) => GameView>> = {
  wordle: createWordleView,
  snake: createSnakeView,
  byow: createByowView,
  dobble: createDobbleView,
};

/** Takes over the terminal for one game, or for the menu and the games chosen from it. */
export async function play(only: GameId | null, options: ViewContext['options']): Promise<void> {
  await loadLanguage();
  const session = openSession();
  const { hasColour, redraw, close: quit } = session;
  const context = { host, hasColour, options, redraw, quit };
  preferences.subscribe(() => void loadLanguage());
  translators.subscribe(redraw);

  function showMenu(chosen: GameId): void {
    session.show(withSettings(createMenu(chosen, showGame, quit)));
  }

  function showGame(game: GameId): void {
    const back = only ? quit : (): void => showMenu(game);
    session.show(withSettings(frameGame(game, VIEWS[game](context), back)));
  }

  if (only) showGame(only);
  else showMenu(GAME_IDS[0]);
}
