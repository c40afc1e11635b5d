import {
  BYOW_KEYS,
  LOOK_KEYS,
  panelItem,
  panelOf,
  seedProblem,
  type ByowController,
  type ByowTranslate,
  type Looks,
  type PanelItem,
} from '@sprout-arcade/play/byow';
import { wrap } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import { CARD_WIDTH, itemRows, panelRows, textRow, type Piece } from './card.js';

/** What the cards show and act on. */
interface CardContext {
  readonly controller: ByowController;
  readonly looks: Looks;
  readonly t: ByowTranslate;
}

/** Room for the largest seed and a cursor. */
const SEED_WIDTH = 21;

/** The seed as typed, and keys to click for those who would rather not type. */
function seedRows(digits: string, { controller, t }: CardContext): Piece[][] {
  const field = ` ${`${digits}_`.slice(-SEED_WIDTH).padEnd(SEED_WIDTH)} `;
  const note = seedProblem(controller.getState(), t) || t('seed.prompt');
  const keypad = Array.from('1234567890', (key): Piece => ({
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

/** The browser has a settings dialog for these. */
function lookItems({ looks, t }: CardContext): PanelItem[] {
  const { look, hasMinimap } = looks.getState();
  return [
    panelItem(LOOK_KEYS.theme, t, { detail: t(`look.${look}`) }),
    panelItem(LOOK_KEYS.minimap, t, { detail: t(hasMinimap ? 'pause.on' : 'pause.off') }),
  ];
}

/** The card that is on screen, if any: its rows, and a name that changes when the card does. */
export function cardOf(context: CardContext): { name: string; rows: Piece[][] } | null {
  const { controller, looks, t } = context;
  const state = controller.getState();
  if (state.session.screen === 'seed')
    return { name: 'seed', rows: seedRows(state.session.digits, context) };
  const panel = panelOf(state, t);
  if (!panel) return null;

  const extras = panel.kind === 'menu' || panel.kind === 'pause' ? lookItems(context) : [];
  const items = panel.items.toSpliced(-1, 0, ...extras);
  const choose = (item: PanelItem): void => {
    if (extras.includes(item)) looks.press(item.key);
    else controller.type(item.intent);
  };
  return { name: panel.kind, rows: panelRows({ ...panel, items }, choose) };
}
