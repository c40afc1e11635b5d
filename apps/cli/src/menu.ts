import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { GAME_IDS, type GameId } from '@sprout-arcade/play';
import type { Viewport } from '@sprout-arcade/tile-renderer';
import { textWidth, type Screen } from '@sprout-arcade/tile-renderer/ansi';
import { centre, drawLine, drawLines, flowHints } from './terminal/layout.js';
import { ACCENTS, badge, STYLES } from './terminal/palette.js';
import { translatorFor } from './terminal/player.js';
import type { Area, View } from './terminal/view.js';

const ROWS_PER_GAME = 3;
const HEADING_ROWS = 4;

/** The list of games. */
export function createMenu(first: GameId, open: (game: GameId) => void, quit: () => void): View {
  const t = translatorFor(arcadeMessages);
  const size = (): Viewport => ({
    width: 7 + Math.max(...GAME_IDS.map((game) => textWidth(t(`${game}.blurb`)))),
    height: HEADING_ROWS + ROWS_PER_GAME * GAME_IDS.length,
  });
  let chosen = GAME_IDS.indexOf(first);

  function draw(screen: Screen, area: Area): void {
    const { x, y } = centre({ ...area, height: area.height - 1 }, size());
    drawLines(screen, { ...area, y, height: 2 }, [
      [[t('arcade.name'), STYLES.strong]],
      [[t('arcade.tagline'), STYLES.quiet]],
    ]);
    GAME_IDS.forEach((game, index) => {
      const row = y + HEADING_ROWS + ROWS_PER_GAME * index;
      const accent = badge(ACCENTS[game]);
      drawLine(screen, x, row, [
        [index === chosen ? '▸ ' : '  ', STYLES.strong],
        [` ${index + 1} `, accent],
        [` ${t(`${game}.name`)} `, index === chosen ? accent : STYLES.strong],
      ]);
      screen.write(x + 6, row + 1, t(`${game}.blurb`), STYLES.quiet);
    });
    const hints = [
      { captions: ['↑', '↓'], label: t('terminal.choose') },
      { captions: ['Enter', `1–${GAME_IDS.length}`], label: t('arcade.play') },
      { captions: ['F2'], label: t('language.label') },
      { captions: ['Q'], label: t('terminal.quit') },
    ];
    drawLines(screen, { ...area, y: area.height - 1, height: 1 }, flowHints(hints, area.width));
  }

  function press(key: string): boolean {
    const game = GAME_IDS[key === 'Enter' ? chosen : Number(key) - 1];
    if (game) open(game);
    else if (key === 'ArrowDown') chosen = (chosen + 1) % GAME_IDS.length;
    else if (key === 'ArrowUp') chosen = (chosen + GAME_IDS.length - 1) % GAME_IDS.length;
    else if (['q', 'Q', 'Escape'].includes(key)) quit();
    else return false;
    return true;
  }

  return { minSize: () => ({ ...size(), height: size().height + 1 }), draw, press };
}
