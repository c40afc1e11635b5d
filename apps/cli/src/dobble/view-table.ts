import { sideOf, type Sides } from '@sprout-arcade/dobble-core/symbols';
import type { PlayableSide } from '@sprout-arcade/maker/play';
import {
  cardLabel,
  claimAt,
  matchOn,
  missOf,
  outcomeText,
  pickKeys,
  secondsLocked,
  playerCardsOf,
  sideFor,
  type DobbleTranslate,
  type Figure,
  type PlacedCard,
  type PlayerCards,
  type TableIntent,
  type TableState,
} from '@sprout-arcade/play/dobble';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { centre, drawLines, figuresLine, type Line, type Span } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import type { Area } from '../terminal/view.js';
import { CARD, drawBlankCard, drawLabels, labelOf, ON_CARD } from './view-card.js';

const GAP = 4;

/** The scores, two cards, their names and the last claim. */
export const TABLE_SIZE = { width: 2 * CARD.width + GAP, height: CARD.height + 3 };

/** The one person at a terminal has the first seat. */
const SEAT = 0;

/** All that a table is drawn from. */
interface TableContext extends TableState {
  /** Against the clock, what is shown in place of everyone's score. */
  readonly race: readonly Figure[] | null;
  readonly sidesOf: (symbol: number) => Sides<PlayableSide>;
  readonly hasColour: boolean;
  readonly t: DobbleTranslate;
}

/** Where a click asks for something. */
export interface Hotspot {
  readonly area: Area;
  readonly intent: TableIntent;
}

function scoresLine(context: TableContext): Line {
  if (context.race) return figuresLine(context.race);
  return context.view.seats.map(({ score }, seat): Span => [
    ` ${context.names[seat] ?? ''} ${score}${secondsLocked(context, seat) > 0 ? '×' : ' '}`,
    seat === SEAT ? badge(ACCENTS.dobble) : {},
  ]);
}

function captionLine(context: TableContext): Line {
  const { sidesOf, t } = context;
  const seconds = secondsLocked(context, SEAT);
  const said = outcomeText(context, sidesOf, t);
  const lock: Span[] =
    seconds > 0 ? [[` ${t('table.locked', { seconds })} `, STYLES.warning], [' ']] : [];
  return [...lock, [said]];
}

function labelsOf(context: TableContext, cards: PlayerCards, placed: PlacedCard): Line[] {
  const { card } = placed;
  const keys = placed === cards.base ? pickKeys(context.local, SEAT) : [];
  const isLocked = secondsLocked(context, SEAT) > 0;
  return card.symbols.map((symbol, place) => {
    const sides = context.sidesOf(symbol);
    const { text, emoji } = labelOf(sideOf(sides, sideFor(cards, placed)), sides);
    const isMatch = symbol === matchOn(context, card);
    const mark = symbol === missOf(context, SEAT) ? '× ' : emoji;
    return [
      [keys[place] ? ` ${keys[place]} ` : '', badge(ACCENTS.dobble)],
      [
        ` ${[mark, text].filter(Boolean).join(' ')} `,
        isMatch ? STYLES.warning : { ...ON_CARD, dim: isLocked },
      ],
    ];
  });
}

function nameLine(context: TableContext, { base, targets }: PlayerCards, placed: PlacedCard): Line {
  const { t } = context;
  const card = cardLabel(context, placed, t);
  if (placed === base || targets.length === 1) return [[card, STYLES.quiet]];
  const among = t('card.among', { card, n: targets.indexOf(placed) + 1, total: targets.length });
  return [[`← ${among} →`, STYLES.strong]];
}

/** Draws the player's card beside the one that they have turned to, and says where to click. */
export function drawTable(screen: Screen, area: Area, context: TableContext): Hotspot[] {
  const { x, y } = centre(area, TABLE_SIZE);
  const row = (offset: number): Area => ({ ...area, y: y + offset, height: 1 });
  drawLines(screen, row(0), [scoresLine(context)]);
  drawLines(screen, row(CARD.height + 2), [captionLine(context)]);

  const playerCards = playerCardsOf(context.view, SEAT, context.aims);
  if (!playerCards) {
    drawLines(screen, area, [[[context.t('table.safe'), STYLES.strong]]]);
    return [];
  }
  return [playerCards.base, playerCards.target].flatMap((placed, side) => {
    const corner = { x: x + side * (CARD.width + GAP), y: y + 1 };
    const labels = labelsOf(context, playerCards, placed);
    drawBlankCard(screen, corner, context.hasColour);
    drawLines(screen, { ...row(CARD.height + 1), x: corner.x, width: CARD.width }, [
      nameLine(context, playerCards, placed),
    ]);
    return drawLabels(screen, corner, labels, placed.card.id).map((spot, place): Hotspot => ({
      area: spot,
      intent: { type: 'claim', claim: claimAt(playerCards, placed.card.symbols[place] ?? -1) },
    }));
  });
}
