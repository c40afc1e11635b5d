import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import { menuOf, starText, type MenuName, type SnakeController } from '@sprout-arcade/play/snake';
import { drawLines, wrap, type Line } from '../terminal/layout.js';
import { createList, type ListItem } from '../terminal/list.js';
import { STYLES } from '../terminal/palette.js';
import { translatorFor } from '../terminal/player.js';
import { NOTE_WIDTH, type SheetView } from './sheets.js';

/** A picture of each way, in the board's own characters. */
const PICTURES: Readonly<Record<string, string>> = {
  standard: '══► ●',
  garden: '═►▓ ●',
  orchard: '●═►●●',
  peaceful: '═══►│',
  duel: '═►●◄━',
  race: '░░═►●',
};

/** A list of ways, gardens, rivals or ghosts, above its note. */
export function createMenuSheet(
  name: MenuName,
  { getState, send }: SnakeController,
  t: SnakeTranslate,
  now: () => number,
): SheetView {
  const arcade = translatorFor(arcadeMessages);
  const menu = (): ReturnType<typeof menuOf> => menuOf(name, getState(), t, now());
  let rows: ListItem[] = [];
  let list = createList({ title: '', count: 0, item: () => undefined, highlight: STYLES.strong });

  /** Reads the menu again. The list keeps its place unless its length has changed. */
  function refresh(): void {
    const { puzzle } = getState().settings;
    const count = rows.length;
    rows = menu().items.map(({ id, label, about, stars, intent }) => ({
      label: name === 'ways' ? `${PICTURES[id] ?? ''}  ${label}` : label,
      about: stars === undefined ? about : starText(stars),
      choose: () => (intent ? send(intent) : undefined),
    }));
    if (name === 'gardens') {
      const choose = (): void => send({ type: 'choose', changes: { puzzle: !puzzle } });
      rows.unshift({ label: t('options.puzzle'), about: puzzle ? '[x]' : '[ ]', choose });
    }
    if (rows.length === count) return;
    const title = (): string => menu().title;
    list = createList({
      title,
      count: rows.length,
      item: (at) => rows[at],
      highlight: STYLES.strong,
    });
  }

  return {
    draw(screen, area) {
      refresh();
      const note = wrap(menu().note ?? '', NOTE_WIDTH).map((text): Line => [[text, STYLES.quiet]]);
      const height = area.height - note.length - 1;
      list.draw(screen, { ...area, height });
      drawLines(screen, { ...area, y: area.y + height, height: note.length }, note);
    },
    hints: () => [{ captions: ['↑', '↓', 'Enter'], label: arcade('terminal.choose') }],
    press(key) {
      refresh();
      return list.press(key);
    },
  };
}

/** The end of a link to the game, with no border, so that it can be selected and copied. */
export function createShareSheet({ getState }: SnakeController, t: SnakeTranslate): SheetView {
  return {
    draw(screen, area) {
      const lines = [
        ...wrap(t('share.terminal'), NOTE_WIDTH),
        '',
        ...wrap(getState().link, area.width),
      ];
      drawLines(
        screen,
        area,
        lines.length > area.height ? wrap(t('share.room'), NOTE_WIDTH) : lines,
      );
    },
    hints: () => [],
    press: () => false,
  };
}
