import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import type { GameId } from '@sprout-arcade/play';
import { textWidth, type Screen } from '@sprout-arcade/tile-renderer/ansi';
import { azertyDigit } from './azerty.js';
import { keyCap } from './hints.js';
import { drawLines, fill, flowHints, wrap, type Line } from './layout.js';
import { terminalLanguages } from './locale.js';
import { ACCENTS, badge, STYLES } from './palette.js';
import { translatorFor } from './player.js';
import type { Area, GameView, View } from './view.js';

const BAR_ROWS = 1;
const FOOTER_ROWS = 2;
const MIN_WIDTH = 64;
const HELP_WIDTH = 72;

/** Puts the bar, the key hints and help around a game. Escape calls `back` unless the game uses it. */
export function frameGame(game: GameId, board: GameView, back: () => void): View {
  const t = translatorFor(arcadeMessages);
  const languages = terminalLanguages(process.env);
  /** How far help has scrolled, or null while it is closed. */
  let helpTop: number | null = null;

  function drawBar(screen: Screen): void {
    const style = badge(ACCENTS[game]);
    const bar = { x: 0, y: 0, width: screen.width, height: BAR_ROWS };
    const help = `F2 ${t('language.label')}  ? ${t('terminal.help')} `;
    fill(screen, bar, style);
    screen.write(1, 0, `${keyCap('Esc')} ${board.escapeLabel?.() ?? t('terminal.back')}`, style);
    screen.write(screen.width - textWidth(help), 0, help, style);
    drawLines(screen, bar, [[[t(`${game}.name`), style]]]);
  }

  function drawHelp(screen: Screen, area: Area, footer: Area): void {
    const { paragraphs, hints } = board.help();
    const width = Math.min(HELP_WIDTH, area.width - 2);
    const lines: Line[] = [
      [[t('bar.help'), STYLES.strong]],
      '',
      ...paragraphs.flatMap((paragraph) => [...wrap(paragraph, width), '']),
      ...flowHints(hints, width),
    ];
    const hidden = Math.max(0, lines.length - area.height);
    helpTop = Math.max(0, Math.min(helpTop ?? 0, hidden));
    drawLines(screen, area, lines.slice(helpTop, helpTop + area.height));
    drawLines(screen, footer, [
      '',
      [[t(hidden > 0 ? 'terminal.scroll' : 'terminal.anyKey'), STYLES.quiet]],
    ]);
  }

  function draw(screen: Screen, { width, height }: Area): void {
    const area = { x: 0, y: BAR_ROWS, width, height: height - BAR_ROWS - FOOTER_ROWS };
    const footer = { x: 0, y: height - FOOTER_ROWS, width, height: FOOTER_ROWS };
    drawBar(screen);
    if (helpTop !== null) {
      drawHelp(screen, area, footer);
      return;
    }
    board.draw(screen, area);
    drawLines(
      screen,
      footer,
      ['', ...flowHints(board.hints(), width - 2).slice(0, FOOTER_ROWS)].slice(-FOOTER_ROWS),
    );
  }

  function press(key: string): boolean {
    if (helpTop !== null) {
      const step = Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
      helpTop = step !== 0 ? helpTop + step : null;
      // It may be the start of :Q, which must save on every screen.
      if (key === ':') board.press(key);
    } else if (key === '?') {
      board.pause?.();
      helpTop = 0;
    } else if (!board.press(key)) {
      const digit = azertyDigit(key, languages);
      if (digit) board.press(digit);
      else if (key === 'Escape') back();
    }
    return true;
  }

  return {
    ...board,
    draw,
    press,
    point: board.point && ((pointer) => (helpTop === null ? board.point?.(pointer) : undefined)),
    minSize: () => ({
      width: Math.max(MIN_WIDTH, board.minSize().width),
      height: board.minSize().height + BAR_ROWS + FOOTER_ROWS,
    }),
  };
}
