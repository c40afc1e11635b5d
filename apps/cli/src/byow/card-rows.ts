import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import {
  BYOW_KEYS,
  panelItem,
  panelOf,
  seedProblem,
  withLookItems,
  type ByowController,
  type Looks,
  type Panel,
  type PanelItem,
} from '@sprout-arcade/play/byow';
import { textWidth, type Style } from '@sprout-arcade/tile-renderer/ansi';
import { keyCap } from '../terminal/hints.js';
import { wrap, type Span } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import { CARD_WIDTH, type CardItem } from './card.js';

/** What the cards show and act on. */
interface CardContext {
  readonly controller: ByowController;
  readonly looks: Looks;
  readonly t: ByowTranslate;
}

/** Room for the largest seed and a cursor. */
const SEED_WIDTH = 21;

const FLAME: Style = { foreground: 0xe08a1e, bold: true };

const pad = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - textWidth(text)));

function textRow(text: string, style?: Style): CardItem[] {
  return [{ spans: [[text, style]] }];
}

/** One row an item, in columns: key, label and detail. */
function itemRows(choices: readonly PanelItem[], choose: (item: PanelItem) => void): CardItem[][] {
  const items = choices.map((item) => ({ ...item, caption: keyCap(item.caption) }));
  const widest = (field: 'caption' | 'label' | 'detail'): number =>
    Math.max(...items.map((item) => textWidth(item[field])));
  return items.map((item) => {
    const { key, caption, label, detail, isDisabled } = item;
    const spans: Span[] = [
      [` ${pad(caption, widest('caption'))}  `, isDisabled ? STYLES.quiet : STYLES.strong],
      [`${pad(label, widest('label'))} `, isDisabled ? STYLES.quiet : {}],
      [widest('detail') > 0 ? ` ${pad(detail, widest('detail'))} ` : '', STYLES.quiet],
    ];
    return [{ spans, key, choose: isDisabled ? undefined : () => choose(item) }];
  });
}

/** Flames, candles and their numbers. Any part of a candle can be clicked. */
function candleRows({ candles, items }: Panel, choose: (item: PanelItem) => void): CardItem[][] {
  const parts = (isLit: boolean, { caption }: PanelItem): Span[] => [
    isLit ? ['  ▲  ', FLAME] : ['  ·  ', STYLES.quiet],
    ['  █  ', isLit ? FLAME : STYLES.quiet],
    [`  ${caption}  `, STYLES.strong],
  ];
  return [0, 1, 2].map((part) =>
    items.slice(0, candles.length).map((item, index) => ({
      spans: parts(candles[index] === true, item).slice(part, part + 1),
      key: item.key,
      // Only the number is highlighted, so that a bright flame always means a lit candle.
      staysPlain: part < 2,
      choose: () => choose(item),
    })),
  );
}

/** A menu or an encounter, as the rows of a card. */
function panelRows(panel: Panel, choose: (item: PanelItem) => void): CardItem[][] {
  const { title, news, body, items, candles } = panel;
  const paragraphs = [...news, ...body]
    .flatMap((text) => wrap(text, CARD_WIDTH))
    .map((line) => textRow(line));
  const sections = [
    [textRow(title, STYLES.strong)],
    paragraphs,
    candles.length > 0 ? candleRows(panel, choose) : [],
    itemRows(items.slice(candles.length), choose),
  ];
  return sections
    .filter((rows) => rows.length > 0)
    .flatMap((rows, index) => (index > 0 ? [[], ...rows] : rows));
}

/** The seed as typed, and keys to click for those who would rather not type. */
function seedRows(digits: string, { controller, t }: CardContext): CardItem[][] {
  const field = ` ${`${digits}_`.slice(-SEED_WIDTH).padEnd(SEED_WIDTH)} `;
  const note = seedProblem(controller.getState(), t) || t('seed.prompt');
  const keypad = Array.from('1234567890', (key): CardItem => ({
    spans: [[` ${key} `, STYLES.strong]],
    key,
    choose: () => controller.type([key]),
  }));
  const { start, pick, erase, back } = BYOW_KEYS;
  const items = [start, pick, erase, back].map((binding) => panelItem(binding, t));
  return [
    textRow(t('seed.title'), STYLES.strong),
    [],
    textRow(field, badge(ACCENTS.byow)),
    keypad,
    [],
    ...[...wrap(note, CARD_WIDTH), ''].slice(0, 2).map((line) => textRow(line)),
    ...itemRows(items, ({ intent }) => controller.type(intent)),
  ];
}

/** The card that is on screen, if any: its rows, and a name that changes when the card does. */
export function cardOf(context: CardContext): { name: string; rows: CardItem[][] } | null {
  const { controller, looks, t } = context;
  const state = controller.getState();
  if (state.session.screen === 'seed')
    return { name: 'seed', rows: seedRows(state.session.digits, context) };
  const panel = panelOf(state, t);
  if (!panel) return null;

  // The terminal has no settings dialog, so its main menu has these choices too.
  const hasLooks = panel.kind === 'menu' || panel.kind === 'pause';
  const whole = hasLooks ? withLookItems(panel, looks.getState(), t, { index: -1 }) : panel;
  const choose = (item: PanelItem): void => {
    if (item.isForLooks) looks.press(item.key);
    else controller.type(item.intent);
  };
  return { name: panel.kind, rows: panelRows(whole, choose) };
}
