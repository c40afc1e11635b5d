import { loadPictureSet } from '@sprout-arcade/dobble-print';
import { createTranslator } from '@sprout-arcade/play';
import {
  ALL_KEYS,
  createDobble,
  dobbleMessages,
  formatTime,
  keyForPlace,
  KEYS,
  MATCHES_TO_WIN,
  PENALTY_SECONDS,
  screenOf,
  totalTenths,
  type DealtCard,
} from '@sprout-arcade/play/dobble';
import type { Point } from '@sprout-arcade/tile-renderer';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { hintsOf } from '../terminal/hints.js';
import type { Pointer } from '../terminal/input.js';
import {
  centre,
  contains,
  drawLines,
  drawPanel,
  figuresLine,
  flowHints,
  wrap,
  type Line,
} from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import type { Area, GameView, ViewContext } from '../terminal/view.js';
import { CARD, drawBlankCard, drawLabels, ON_CARD } from './view-card.js';

const { pictures, credit } = await loadPictureSet('classic');

const GAP = 4;
const SIZE = { width: 2 * CARD.width + GAP, height: CARD.height + 3 };
const PANEL_WIDTH = 40;

/** One Match: two cards of emoji with their names, picked by key or by mouse. */
export function createDobbleView({ host, hasColour }: ViewContext): GameView {
  const t = createTranslator(dobbleMessages);
  const controller = createDobble(host);
  const pause = (): void => controller.dispatch({ type: 'pause' });
  let targets: { readonly area: Area; readonly symbol: number }[] = [];

  function scoreboard(): Line {
    const { race } = controller.getState();
    return figuresLine([
      [t('score.found'), t('score.progress', { found: race.found, total: MATCHES_TO_WIN })],
      [t('score.time'), formatTime(totalTenths(race))],
      [t('score.mistakes'), race.mistakes],
    ]);
  }

  function labelOf(symbol: number, key: string | null): Line {
    const { phase, race, table } = controller.getState();
    const { emoji = '', name = '' } = pictures[symbol] ?? {};
    const isRuledOut = race.ruledOut.includes(symbol);
    const isMatch = phase === 'matched' && symbol === table?.match;
    const plain = { ...ON_CARD, dim: isRuledOut };
    return [
      [key === null ? '' : ` ${key} `, badge(ACCENTS.dobble)],
      [` ${isRuledOut ? '× ' : emoji} ${name} `, isMatch ? STYLES.warning : plain],
    ];
  }

  function drawCard(
    screen: Screen,
    corner: Point,
    side: 'held' | 'drawn',
    card: DealtCard | undefined,
  ): void {
    drawBlankCard(screen, corner, hasColour);
    if (!card) return;
    const labels = card.symbols.map((symbol, place) =>
      labelOf(symbol, side === 'drawn' ? keyForPlace(place) : null),
    );
    drawLabels(screen, corner, labels, card.seed).forEach((area, place) => {
      targets.push({ area, symbol: card.symbols[place] ?? -1 });
    });
    drawLines(screen, { x: corner.x, y: corner.y + CARD.height, width: CARD.width, height: 1 }, [
      [[t(`card.${side}`), STYLES.quiet]],
    ]);
  }

  function draw(screen: Screen, area: Area): void {
    const state = controller.getState();
    const words = screenOf(state, t);
    targets = [];
    if (words) {
      const lines: Line[] = words.lines.flatMap((line) => wrap(line, PANEL_WIDTH));
      if (state.phase !== 'ready') lines.push(scoreboard());
      drawPanel(screen, area, words.title, [
        ...lines,
        '',
        ...flowHints(hintsOf(KEYS[state.phase], t), PANEL_WIDTH),
      ]);
      return;
    }
    const { x, y } = centre(area, SIZE);
    drawLines(screen, { ...area, y, height: 2 }, ['', scoreboard()]);
    drawCard(screen, { x, y: y + 2 }, 'held', state.table?.held);
    drawCard(screen, { x: x + CARD.width + GAP, y: y + 2 }, 'drawn', state.table?.drawn);
  }

  function point(pointer: Pointer): void {
    const target = targets.find(({ area }) => pointer.clicked && contains(area, pointer));
    if (target) controller.dispatch({ type: 'pick', symbol: target.symbol });
  }

  return {
    minSize: () => SIZE,
    draw,
    point,
    pause,
    dispose: pause,
    press: controller.press,
    advance: controller.advance,
    isRunning: () => controller.getState().table !== null,
    hints: () => hintsOf(KEYS[controller.getState().phase], t),
    help: () => ({
      paragraphs: [
        t('help.rule'),
        t('help.race', { seconds: PENALTY_SECONDS }),
        t('help.credit', { ...credit }),
      ],
      hints: hintsOf(ALL_KEYS, t),
    }),
  };
}
