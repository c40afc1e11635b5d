import { createTranslator } from '@sprout-arcade/play';
import {
  bestResults,
  createWordle,
  describePrompt,
  describeResult,
  LETTER_ROWS,
  RESULT_NAMES,
  WORDLE_KEYS,
  wordleMessages,
  wordLength,
} from '@sprout-arcade/play/wordle';
import type { Viewport } from '@sprout-arcade/tile-renderer';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { GUESS_LIMIT, GuessResult } from '@sprout-arcade/wordle-core';
import { fiveLetterWords } from '@sprout-arcade/wordle-core/words';
import { hintsOf } from '../terminal/hints.js';
import { centre, drawLines, wrap, type Line, type Span } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import type { Area, GameView, ViewContext } from '../terminal/view.js';
import { drawLeaf, LEAF, letterSpan, MARKS } from './leaves.js';

const KEYBOARD_WIDTH = 41;

/** Sproutle: the board, and beside it the keyboard under what the game has to say. */
export function createWordleView({ host, hasColour }: ViewContext): GameView {
  const t = createTranslator(wordleMessages);
  const controller = createWordle(host, fiveLetterWords);

  function minSize(): Viewport {
    const width = wordLength(controller.getState().game) * LEAF.width + 1 + KEYBOARD_WIDTH;
    return { width, height: GUESS_LIMIT * LEAF.height };
  }

  function drawBoard(screen: Screen, { x, y }: Area): void {
    const { game } = controller.getState();
    for (let row = 0; row < GUESS_LIMIT; row++) {
      for (let place = 0; place < wordLength(game); place++) {
        const typed = row === game.rows.length ? game.draft[place] : undefined;
        const clue = game.rows[row]?.[place] ?? { letter: typed ?? ' ' };
        drawLeaf(screen, x + place * LEAF.width, y + row * LEAF.height, clue, hasColour);
      }
    }
  }

  function status(): Line[] {
    const state = controller.getState();
    const result = describeResult(state.game, t);
    if (result) return [[[result.title, STYLES.strong]], ...wrap(result.body, KEYBOARD_WIDTH)];
    const prompt = describePrompt(state, t);
    return [state.refusal ? [[` ${prompt} `, STYLES.warning]] : prompt];
  }

  function keyboard(): Line[] {
    const best = bestResults(controller.getState().game);
    const key = (letter: string): Span[] => [
      letterSpan(letter, best.get(letter), hasColour),
      [' '],
    ];
    return LETTER_ROWS.flatMap((letters) => ['', letters.flatMap(key)]);
  }

  function draw(screen: Screen, area: Area): void {
    const whole = centre(area, minSize());
    const side = { ...whole, x: whole.x + whole.width - KEYBOARD_WIDTH, width: KEYBOARD_WIDTH };
    drawBoard(screen, whole);
    drawLines(screen, { ...side, y: side.y + 3, height: 4 }, status());
    drawLines(screen, { ...side, y: side.y + 7, height: 6 }, keyboard());
  }

  const legend = Object.values(GuessResult).map((result) =>
    t(`help.${RESULT_NAMES[result]}`, { letter: `A${MARKS[result]}` }),
  );

  return {
    minSize,
    draw,
    press: controller.press,
    hints: () => hintsOf(WORDLE_KEYS[controller.getState().game.status], t),
    help: () => ({
      paragraphs: [t('help.goal', { count: GUESS_LIMIT }), ...legend, t('help.repeats')],
      hints: hintsOf(WORDLE_KEYS.playing, t),
    }),
  };
}
