import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import {
  optionRows,
  scoreTables,
  type SnakeController,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import { textWidth } from '@sprout-arcade/tile-renderer/ansi';
import { drawLines, drawPanel, wrap, type Line } from '../terminal/layout.js';
import { createList, type ListItem } from '../terminal/list.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import { preferences, translatorFor } from '../terminal/player.js';
import type { GameView } from '../terminal/view.js';

/** A page over the game. The view closes it. */
export type SheetView = Pick<GameView, 'draw' | 'hints' | 'press'>;

interface Row {
  readonly label: string;
  readonly choices: readonly { name: string; isChosen: boolean; choose: () => void }[];
}

/** How wide a sheet's note is. */
export const NOTE_WIDTH = 54;
/** A panel's border, its title and the gap below that. */
const PANEL_ROWS = 4;

/** A setting with all its choices on show. Enter takes the next one, and goes round at the end. */
function itemOf({ label, choices }: Row): ListItem {
  const chosen = choices.findIndex(({ isChosen }) => isChosen);
  return {
    label,
    about: choices.map(({ name, isChosen }) =>
      isChosen ? [` ${name} `, badge(ACCENTS.snake)] : [` ${name} `, STYLES.quiet],
    ),
    choose: () => choices[(chosen + 1) % choices.length]?.choose(),
    shift: (by) => choices[chosen + by]?.choose(),
  };
}

/** The options, one a row, above a note on what they mean. */
export function createOptionsSheet(controller: SnakeController, t: SnakeTranslate): SheetView {
  const arcade = translatorFor(arcadeMessages);

  function items(): ListItem[] {
    const own = Object.values(optionRows(controller.getState().settings, t)).map((row) => ({
      ...row,
      choices: row.choices.map(({ changes, ...choice }) => ({
        ...choice,
        choose: () => controller.send({ type: 'choose', changes }),
      })),
    }));
    const choices = [true, false].map((sound) => ({
      name: arcade(sound ? 'sound.on' : 'sound.off'),
      isChosen: sound === preferences.getState().sound,
      choose: () => preferences.change({ sound }),
    }));
    return [...own, { label: arcade('sound.label'), choices }].map(itemOf);
  }

  const list = createList({
    title: () => t('action.options'),
    count: items().length,
    item: (index) => items()[index],
    highlight: STYLES.strong,
  });

  return {
    draw(screen, area) {
      const note = wrap(t('options.note'), NOTE_WIDTH).map((text): Line => [[text, STYLES.quiet]]);
      const height = area.height - note.length - 1;
      list.draw(screen, { ...area, height });
      drawLines(screen, { ...area, y: area.y + height, height: note.length }, note);
    },
    hints: () => [
      { captions: ['↑', '↓'], label: arcade('terminal.choose') },
      { captions: ['←', '→', 'Enter'], label: t('action.change') },
    ],
    press: list.press,
  };
}

/** The tables of high scores, with columns that line up from one to the next. */
export function scoreLines(
  scores: Pick<SnakeState, 'scores' | 'bests'>,
  t: SnakeTranslate,
): Line[] {
  const tables = scoreTables(scores, t).map(({ caption, columns, rows }) => [
    [caption, ...columns.slice(1)],
    ...rows,
  ]);
  if (tables.length === 0) return wrap(t('scores.empty'), NOTE_WIDTH);

  const widths: number[] = [];
  for (const row of tables.flat()) {
    row.forEach(
      (cell, column) => (widths[column] = Math.max(widths[column] ?? 0, textWidth(cell))),
    );
  }
  function pad(cell: string, column: number): string {
    const gap = ' '.repeat((widths[column] ?? 0) - textWidth(cell));
    return column === 0 ? cell + gap : gap + cell;
  }
  return tables
    .map((rows) => rows.map((row) => row.map(pad).join('  ')))
    .flatMap(([heading = '', ...rows]): Line[] => ['', [[heading, STYLES.strong]], ...rows])
    .slice(1);
}

/** The high scores, which scroll where they do not fit. */
export function createScoresSheet(controller: SnakeController, t: SnakeTranslate): SheetView {
  let top = 0;

  const lines = (): Line[] => scoreLines(controller.getState(), t);

  return {
    draw(screen, area) {
      const room = area.height - PANEL_ROWS;
      top = Math.max(0, Math.min(top, lines().length - room));
      drawPanel(screen, area, t('action.scores'), lines().slice(top, top + room));
    },
    hints: () => [{ captions: ['↑', '↓'], label: t('action.scroll') }],
    press(key) {
      const down = Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
      top += down;
      return down !== 0;
    },
  };
}
