import {
  cardLabel,
  claimAt,
  matchOn,
  outcomeText,
  pickKeys,
  raceFigures,
  seatingOf,
  secondsLocked,
  stationOf,
  type Aims,
  type DobbleState,
  type DobbleTranslate,
  type Intent,
  type PlacedCard,
  type Station,
} from '@sprout-arcade/play/dobble';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { centre, drawLines, figuresLine, type Line, type Span } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import type { Area } from '../terminal/view.js';
import { CARD, drawBlankCard, drawLabels, ON_CARD } from './view-card.js';

const GAP = 4;

/** The scores, two cards, their names and the last claim. */
export const TABLE_SIZE = { width: 2 * CARD.width + GAP, height: CARD.height + 3 };

/** The one person at a terminal has the first seat. */
const SEAT = 0;

/** What stands for a symbol in a terminal. */
export interface Word {
  readonly name: string;
  readonly emoji?: string;
}

/** All that a table is drawn from. */
interface Scene {
  readonly state: DobbleState;
  readonly aims: Aims;
  readonly wordOf: (symbol: number) => Word;
  readonly hasColour: boolean;
  readonly t: DobbleTranslate;
}

/** Where a click asks for something. */
export interface Hotspot {
  readonly area: Area;
  readonly intent: Intent;
}

function scoresLine({ state, t }: Scene): Line {
  if (state.offer.options.company === 'alone') return figuresLine(raceFigures(state, t));
  const { view, game } = state;
  return seatingOf(state, t).names.map((name, seat): Span => [
    ` ${name} ${view.seats[seat]?.score ?? 0}${secondsLocked(view, seat, game.ms) > 0 ? '×' : ' '}`,
    seat === SEAT ? badge(ACCENTS.dobble) : {},
  ]);
}

function captionLine({ state, wordOf, t }: Scene): Line {
  const { view, game } = state;
  const seconds = secondsLocked(view, SEAT, game.ms);
  const outcome = game.outcomes.at(-1) ?? null;
  const said = outcomeText(outcome, seatingOf(state, t), (symbol) => wordOf(symbol).name, t);
  const lock: Span[] =
    seconds > 0 ? [[` ${t('table.locked', { seconds })} `, STYLES.warning], [' ']] : [];
  return [...lock, [said]];
}

function labelsOf({ state, wordOf }: Scene, { card }: PlacedCard, keys: readonly string[]): Line[] {
  const { view, game } = state;
  const outcome = game.outcomes.at(-1) ?? null;
  const isLocked = secondsLocked(view, SEAT, game.ms) > 0;
  const miss = isLocked && outcome?.seat === SEAT ? outcome.symbol : undefined;

  return card.symbols.map((symbol, place) => {
    const { name, emoji } = wordOf(symbol);
    const isMatch = symbol === matchOn({ view, outcome }, card);
    const mark = symbol === miss ? '× ' : emoji;
    return [
      [keys[place] ? ` ${keys[place]} ` : '', badge(ACCENTS.dobble)],
      [
        ` ${mark ? `${mark} ` : ''}${name} `,
        isMatch ? STYLES.warning : { ...ON_CARD, dim: isLocked },
      ],
    ];
  });
}

function nameLine({ state, t }: Scene, { base, targets }: Station, placed: PlacedCard): Line {
  const card = cardLabel(placed, seatingOf(state, t), t);
  if (placed === base || targets.length === 1) return [[card, STYLES.quiet]];
  const among = t('card.among', { card, n: targets.indexOf(placed) + 1, total: targets.length });
  return [[`← ${among} →`, STYLES.strong]];
}

/** Draws the player's card beside the one that they have turned to, and says where to click. */
export function drawTable(screen: Screen, area: Area, scene: Scene): Hotspot[] {
  const { x, y } = centre(area, TABLE_SIZE);
  const row = (offset: number): Area => ({ ...area, y: y + offset, height: 1 });
  drawLines(screen, row(0), [scoresLine(scene)]);
  drawLines(screen, row(CARD.height + 2), [captionLine(scene)]);

  const station = stationOf(scene.state.view, SEAT, scene.aims);
  if (!station) {
    drawLines(screen, area, [[[scene.t('table.safe'), STYLES.strong]]]);
    return [];
  }
  return [station.base, station.target].flatMap((placed, side) => {
    const corner = { x: x + side * (CARD.width + GAP), y: y + 1 };
    const labels = labelsOf(scene, placed, side === 0 ? pickKeys([SEAT], SEAT) : []);
    drawBlankCard(screen, corner, scene.hasColour);
    drawLines(screen, { ...row(CARD.height + 1), x: corner.x, width: CARD.width }, [
      nameLine(scene, station, placed),
    ]);
    return drawLabels(screen, corner, labels, placed.card.id).map((spot, place): Hotspot => ({
      area: spot,
      intent: { type: 'claim', claim: claimAt(station, placed.card.symbols[place] ?? -1) },
    }));
  });
}
