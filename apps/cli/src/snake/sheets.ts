import { arcadeMessages } from '@sprout-arcade/play';
import {
  optionRows,
  scoreTables,
  type SnakeController,
  type SnakeTranslate,
} from '@sprout-arcade/play/snake';
import { textWidth } from '@sprout-arcade/tile-renderer/ansi';
import { formatTable } from '../table.js';
import { drawPanel, lineWidth, wrap, type Line, type Span } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import { preferences, translatorFor } from '../terminal/player.js';
import type { GameView } from '../terminal/view.js';

/** A page over the game. The view closes it. */
export type SheetView = Pick<GameView, 'draw' | 'hints'> & {
  readonly press: (key: string) => void;
};

interface Row {
  readonly label: string;
  readonly choices: readonly { name: string; isChosen: boolean; choose: () => void }[];
}

const NOTE_WIDTH = 54;
/** A panel's border, its title and the gap below that. */
const PANEL_ROWS = 4;

const across = (key: string): number => Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
const down = (key: string): number => Number(key === 'ArrowDown') - Number(key === 'ArrowUp');

/** A panel centres each line, so lines that should start together are made equally wide. */
function flushLeft(lines: readonly Span[][]): Line[] {
  const width = Math.max(...lines.map(lineWidth));
  return lines.map((line) => [...line, [' '.repeat(width - lineWidth(line))]]);
}

/** The options, one a row. The arrows choose a row and change it. */
export function createOptionsSheet(controller: SnakeController, t: SnakeTranslate): SheetView {
  const arcade = translatorFor(arcadeMessages);
  let chosen = 0;

  function rows(): Row[] {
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
    return [...own, { label: arcade('sound.label'), choices }];
  }

  function lines(): Line[] {
    const labelWidth = Math.max(...rows().map(({ label }) => textWidth(label)));
    const table = rows().flatMap(({ label, choices }, index): Span[][] => [
      [
        [index === chosen ? '▸ ' : '  ', STYLES.strong],
        [label + ' '.repeat(labelWidth + 2 - textWidth(label)), STYLES.strong],
        ...choices.map(({ name, isChosen }): Span => [
          ` ${name} `,
          isChosen ? badge(ACCENTS.snake) : STYLES.quiet,
        ]),
      ],
      [],
    ]);
    const note = wrap(t('options.note'), NOTE_WIDTH).map((text): Span[] => [[text, STYLES.quiet]]);
    return flushLeft([...table, ...note]);
  }

  return {
    draw: (screen, area) => drawPanel(screen, area, t('action.options'), lines()),
    hints: () => [
      { captions: ['↑', '↓'], label: arcade('terminal.choose') },
      { captions: ['←', '→'], label: t('action.change') },
    ],
    press(key) {
      chosen = (chosen + down(key) + rows().length) % rows().length;
      const choices = rows()[chosen]?.choices ?? [];
      if (across(key))
        choices[choices.findIndex(({ isChosen }) => isChosen) + across(key)]?.choose();
    },
  };
}

/** The high scores, which scroll where they do not fit. */
export function createScoresSheet(controller: SnakeController, t: SnakeTranslate): SheetView {
  let top = 0;

  function lines(): Line[] {
    const tables = scoreTables(controller.getState().scores, t);
    if (tables.length === 0) return wrap(t('scores.empty'), NOTE_WIDTH);
    // All the tables are laid out as one, so that their columns line up.
    const cells = tables.flatMap(({ caption, columns, rows }) => [
      [],
      [caption, ...columns.slice(1)],
      ...rows,
    ]);
    const texts = formatTable(cells).split('\n');
    return texts
      .map((text, row): Line => (cells[row - 1]?.length ? text : [[text, STYLES.strong]]))
      .slice(1);
  }

  return {
    draw(screen, area) {
      const room = area.height - PANEL_ROWS;
      top = Math.max(0, Math.min(top, lines().length - room));
      drawPanel(screen, area, t('action.scores'), lines().slice(top, top + room));
    },
    hints: () => [{ captions: ['↑', '↓'], label: t('action.scroll') }],
    press: (key) => void (top += down(key)),
  };
}
