import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import type { ExpeditionTranslate } from '@sprout-arcade/locales/expedition';
import {
  BYOW_KEYS,
  panelItem,
  panelOf,
  seedProblem,
  wholeDetail,
  withLookItems,
  type Fact,
  type Looks,
  type Panel,
  type PanelItem,
} from '@sprout-arcade/play/byow';
import {
  expeditionPanelOf,
  screenOf,
  withExpeditionItems,
  type Modes,
} from '@sprout-arcade/play/byow/expedition';
import { textWidth, type Style } from '@sprout-arcade/tile-renderer/ansi';
import { keyCap } from '../terminal/hints.js';
import { wrap, type Span } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import { CARD_WIDTH, type Card, type CardItem } from './card.js';
import type { RunSaver } from './share.js';

/** What the cards show and act on. */
export interface CardContext {
  readonly modes: Modes;
  readonly looks: Looks;
  readonly t: ByowTranslate;
  readonly words: ExpeditionTranslate;
  readonly saver: RunSaver;
}

/** Room for the largest seed and a cursor. */
const SEED_WIDTH = 21;

/** The width of a card's list, which fits the narrowest terminal. */
const LIST_WIDTH = 64;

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
  return items.flatMap((item) => {
    const { key, caption, label, detail, isDisabled, isSelected, heading } = item;
    const spans: Span[] = [
      [
        ` ${pad(caption, widest('caption'))}${isSelected ? ' ▸' : '  '}`,
        isDisabled ? STYLES.quiet : STYLES.strong,
      ],
      [`${pad(label, widest('label'))} `, isDisabled ? STYLES.quiet : {}],
      [widest('detail') > 0 ? ` ${pad(detail, widest('detail'))} ` : '', STYLES.quiet],
    ];
    const row = [{ spans, key, choose: isDisabled ? undefined : () => choose(item) }];
    return heading ? [textRow(`── ${heading} ──`, STYLES.quiet), row] : [row];
  });
}

/** Flames, candles and their numbers. Any part of a candle can be clicked. */
function candleRows(
  { candles, items }: Panel<string>,
  choose: (item: PanelItem) => void,
): CardItem[][] {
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

/** A paragraph from the left, which begins with its name. */
function factRows(fact: Fact): CardItem[][] {
  const [name, detail] = [fact.name, wholeDetail(fact)];
  const lines = wrap(detail ? `${name}  ${detail}` : name, LIST_WIDTH - 2);
  return lines.map((line, index) => {
    const title = index === 0 ? line.slice(0, name.length) : '  ';
    const rest = index === 0 ? line.slice(name.length) : line;
    return [{ spans: [[title, STYLES.strong], [pad(rest, LIST_WIDTH - textWidth(title))]] }];
  });
}

/** A menu or an encounter, as a card. */
function panelCard(panel: Panel<string>, choose: (item: PanelItem) => void): Card {
  const { kind, title, news, body, facts = [], items, candles } = panel;
  const paragraphs = [...news, ...body]
    .flatMap((text) => wrap(text, CARD_WIDTH))
    .map((line) => textRow(line));
  const section = (rows: CardItem[][]): CardItem[][] => (rows.length > 0 ? [[], ...rows] : []);
  const tab = facts.length > 0 ? items.find(({ isSelected }) => isSelected) : undefined;
  return {
    name: kind + (tab?.key ?? ''),
    head: [textRow(title, STYLES.strong), ...section(paragraphs)],
    list: section(facts.flatMap(factRows)),
    foot: [
      ...section(candles.length > 0 ? candleRows(panel, choose) : []),
      ...section(itemRows(items.slice(candles.length), choose)),
    ],
  };
}

/** The seed as typed, and keys to click for those who would rather not type. */
function seedRows(digits: string, { modes, t }: CardContext): CardItem[][] {
  const controller = modes.active();
  const field = ` ${`${digits}_`.slice(-SEED_WIDTH).padEnd(SEED_WIDTH)} `;
  const note = seedProblem(digits, controller.getState().events, t) || t('seed.prompt');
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

function panelOnScreen({ modes, t, words, saver }: CardContext): Panel<string> | null {
  const state = modes.expedition.getState();
  if (modes.active() === modes.classic) {
    const panel = panelOf(modes.classic.getState(), t);
    return panel?.kind === 'menu' ? withExpeditionItems(panel, state, words) : panel;
  }
  const panel = expeditionPanelOf(state, words);
  return panel?.kind === 'share' ? saver.extend(panel) : panel;
}

/** The digits in the seed's box, while either mode shows it. */
function digitsOnScreen({ classic, expedition }: Modes): string | null {
  const { session } = classic.getState();
  if (screenOf(expedition.getState()) === 'seed') return expedition.getState().digits;
  return session.screen === 'seed' ? session.digits : null;
}

/** The card that is on screen, if any. */
export function cardOf(context: CardContext): Card | null {
  const { modes, looks, t, saver } = context;
  const digits = digitsOnScreen(modes);
  if (digits !== null) return { name: 'seed', head: seedRows(digits, context) };
  const panel = panelOnScreen(context);
  if (!panel) return null;

  // The terminal has no settings dialog, so its main menu has these choices too.
  const hasLooks = panel.kind === 'menu' || panel.kind === 'pause';
  const whole = hasLooks ? withLookItems(panel, looks.getState(), t, { index: -1 }) : panel;
  return panelCard(whole, (item) => {
    if (item.isForLooks) looks.press(item.key);
    else if (!saver.press(item.key)) modes.type(item.intent);
  });
}
