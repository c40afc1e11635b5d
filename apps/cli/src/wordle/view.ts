import { wordleMessages } from '@sprout-arcade/locales/wordle';
import type { KeyHint } from '@sprout-arcade/play';
import {
  coachTask,
  createWordle,
  describeAccents,
  describeEnding,
  describeMode,
  describePrompt,
  hasResult,
  inLanguage,
  keysFor,
  MENU_MODES,
  PLAYING_KEYS,
  RESULT_NAMES,
  shareText,
  type ModeChoice,
} from '@sprout-arcade/play/wordle';
import type { Viewport } from '@sprout-arcade/tile-renderer';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { dayNumber, GUESS_LIMIT, GuessResult } from '@sprout-arcade/wordle-core';
import { hintsOf } from '../terminal/hints.js';
import { centre, drawLines, drawPanel, wrap, type Line } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import { preferences, translatorFor } from '../terminal/player.js';
import type { Area, GameView, ViewContext } from '../terminal/view.js';
import { boardsSize, drawBoards } from './boards.js';
import { challengeIn } from './challenge.js';
import { hintSheet } from './coach/hint-sheet.js';
import { reviewSheet } from './coach/review-sheet.js';
import { OUTSIDE_KEY, reviewerSheet } from './coach/reviewer-sheet.js';
import type { ModeFlags } from './flags.js';
import { KEYBOARD_WIDTH, keyboardLines } from './keyboard.js';
import { MARKS, paletteFor } from './tiles.js';
import { menuSheet } from './menu.js';
import { shareSheet } from './share-sheet.js';
import { padded, type Sheet, type SheetContext } from './sheet.js';

const SHEET_SIZE = { width: 70, height: 19 };
const STATUS_ROWS = 4;
const WIDEST_GAP = 4;

function modeOf({ mode, length, date, challenge }: ModeFlags): ModeChoice {
  if (challenge !== undefined) return challengeIn(challenge);
  if (length) return { kind: 'practice', length };
  if (date) return { kind: 'daily', day: dayNumber(date) };
  return MENU_MODES.find(({ kind }) => kind === mode) ?? { kind: 'daily' };
}

/** Sproutle: the boards, and beside them the keyboard under what the game has to say. */
export function createWordleView({ host, hasColour, options, redraw }: ViewContext): GameView {
  const t = translatorFor(wordleMessages);
  const wordle = createWordle(host, {
    interfaceLanguage: () => preferences.getState().language,
    onCoach: (game) =>
      context.show((coachTask(game) === 'hint' ? hintSheet : reviewSheet)(context, game)),
  });
  /** What covers the boards, topmost last. */
  const sheets: Sheet[] = [];
  const closeFrom = (index: number): void => sheets.splice(index).forEach(({ close }) => close?.());
  const context: SheetContext = {
    host,
    wordle,
    t,
    redraw,
    palette: () => paletteFor(hasColour, wordle.settings.getState().colourBlind),
    show: (sheet) => sheets.push(sheet),
    back: () => closeFrom(-1),
    play(mode) {
      closeFrom(0);
      wordle.open(inLanguage(mode, wordle.getState()));
    },
  };
  const unsubscribe = wordle.subscribe(redraw);
  const stopFollowing = preferences.subscribe(wordle.refresh);
  const { usualLanguage } = wordle.getState();
  const { language = usualLanguage }: ModeFlags = options;
  wordle.open(inLanguage(modeOf(options), { language, usualLanguage }));

  function minSize(): Viewport {
    const { game } = wordle.getState();
    if (!game || sheets.length > 0) return SHEET_SIZE;
    const { width, height } = boardsSize(game);
    return { width: width + 1 + KEYBOARD_WIDTH, height };
  }

  function status(): Line[] {
    const state = wordle.getState();
    const ending = describeEnding(state, t);
    if (ending) return [[[ending.title, STYLES.strong]], ...wrap(ending.body, KEYBOARD_WIDTH)];
    const prompt = describePrompt(state, t);
    return [state.refusal ? [[` ${prompt} `, STYLES.warning]] : prompt];
  }

  function draw(screen: Screen, area: Area): void {
    const state = wordle.getState();
    const { game } = state;
    const sheet = sheets.at(-1);
    if (sheet) {
      sheet.draw(screen, area);
    } else if (game) {
      const { width, height } = minSize();
      const whole = centre(area, { width: Math.min(width + WIDEST_GAP - 1, area.width), height });
      const side = { ...whole, x: whole.x + whole.width - KEYBOARD_WIDTH, width: KEYBOARD_WIDTH };
      drawBoards(screen, whole, game, context.palette());
      drawLines(screen, side, [
        [[describeMode(state, t), STYLES.strong]],
        '',
        ...padded(status(), STATUS_ROWS),
        ...keyboardLines(game, context.palette()),
      ]);
    } else {
      const problem = describeEnding(state, t);
      if (problem) drawPanel(screen, area, problem.title, wrap(problem.body, KEYBOARD_WIDTH));
    }
  }

  function press(key: string): boolean {
    const sheet = sheets.at(-1);
    const { game } = wordle.getState();
    if (sheet && key === 'Escape') closeFrom(-1);
    else if (sheet && key === 'Tab') closeFrom(0);
    else if (sheet) return sheet.press(key);
    else if (key === 'Tab') context.show(menuSheet(context));
    else if (key === OUTSIDE_KEY) context.show(reviewerSheet(context));
    else if (key === ' ' && game && hasResult(game))
      context.show(shareSheet(context, shareText(game, wordle.settings.getState().colourBlind, t)));
    else return wordle.press(key);
    return true;
  }

  const menuHints = (): KeyHint[] => [
    { captions: ['Tab'], label: t('key.menu') },
    { captions: [OUTSIDE_KEY], label: t('mode.outside') },
  ];

  function hints(): KeyHint[] {
    const sheet = sheets.at(-1);
    if (sheet) return [...sheet.hints, { captions: ['Esc'], label: t('key.back') }];
    const state = wordle.getState();
    const share =
      state.game && hasResult(state.game)
        ? [{ captions: ['Space'], label: t('share.action') }]
        : [];
    return [...hintsOf(keysFor(state), t), ...share, ...menuHints()];
  }

  const help: GameView['help'] = () => ({
    paragraphs: [
      t('help.goal', { count: GUESS_LIMIT }),
      Object.values(GuessResult)
        .map((result) => t(`help.${RESULT_NAMES[result]}`, { letter: `A${MARKS[result]}` }))
        .join(' '),
      ...describeAccents(wordle.getState().language, t),
      t('help.repeats'),
      t('help.modes'),
      t('help.coach'),
    ],
    hints: [...hintsOf(PLAYING_KEYS, t), ...menuHints()],
  });

  function dispose(): void {
    unsubscribe();
    stopFollowing();
    closeFrom(0);
  }

  return { minSize, draw, press, hints, help, dispose };
}
