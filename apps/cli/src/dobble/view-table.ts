import {
  cardLabel,
  claimAt,
  matchOn,
  missOf,
  outcomeText,
  pickKeys,
  secondsLocked,
  stationOf,
  type DobbleTranslate,
  type Figure,
  type PlacedCard,
  type Station,
  type TableIntent,
  type TableState,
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
interface TableScene extends TableState {
  /** Against the clock, what is shown in place of everyone's score. */
  readonly race: readonly Figure[] | null;
  readonly wordOf: (symbol: number) => Word;
  readonly hasColour: boolean;
  readonly t: DobbleTranslate;
}

/** Where a click asks for something. */
export interface Hotspot {
  readonly area: Area;
  readonly intent: TableIntent;
}

function scoresLine(scene: TableScene): Line {
  if (scene.race) return figuresLine(scene.race);
  return scene.view.seats.map(({ score }, seat): Span => [
    ` ${scene.names[seat] ?? ''} ${score}${secondsLocked(scene, seat) > 0 ? '×' : ' '}`,
    seat === SEAT ? badge(ACCENTS.dobble) : {},
  ]);
}

function captionLine(scene: TableScene): Line {
  const { wordOf, t } = scene;
  const seconds = secondsLocked(scene, SEAT);
  const said = outcomeText(scene, (symbol) => wordOf(symbol).name, t);
  const lock: Span[] =
    seconds > 0 ? [[` ${t('table.locked', { seconds })} `, STYLES.warning], [' ']] : [];
  return [...lock, [said]];
}

function labelsOf(scene: TableScene, { card }: PlacedCard, keys: readonly string[]): Line[] {
  const isLocked = secondsLocked(scene, SEAT) > 0;
  return card.symbols.map((symbol, place) => {
    const { name, emoji } = scene.wordOf(symbol);
    const isMatch = symbol === matchOn(scene, card);
    const mark = symbol === missOf(scene, SEAT) ? '× ' : emoji;
    return [
      [keys[place] ? ` ${keys[place]} ` : '', badge(ACCENTS.dobble)],
      [
        ` ${mark ? `${mark} ` : ''}${name} `,
        isMatch ? STYLES.warning : { ...ON_CARD, dim: isLocked },
      ],
    ];
  });
}

function nameLine(scene: TableScene, { base, targets }: Station, placed: PlacedCard): Line {
  const { t } = scene;
  const card = cardLabel(scene, placed, t);
  if (placed === base || targets.length === 1) return [[card, STYLES.quiet]];
  const among = t('card.among', { card, n: targets.indexOf(placed) + 1, total: targets.length });
  return [[`← ${among} →`, STYLES.strong]];
}

/** Draws the player's card beside the one that they have turned to, and says where to click. */
export function drawTable(screen: Screen, area: Area, scene: TableScene): Hotspot[] {
  const { x, y } = centre(area, TABLE_SIZE);
  const row = (offset: number): Area => ({ ...area, y: y + offset, height: 1 });
  drawLines(screen, row(0), [scoresLine(scene)]);
  drawLines(screen, row(CARD.height + 2), [captionLine(scene)]);

  const station = stationOf(scene.view, SEAT, scene.aims);
  if (!station) {
    drawLines(screen, area, [[[scene.t('table.safe'), STYLES.strong]]]);
    return [];
  }
  return [station.base, station.target].flatMap((placed, side) => {
    const corner = { x: x + side * (CARD.width + GAP), y: y + 1 };
    const labels = labelsOf(scene, placed, side === 0 ? pickKeys(scene.local, SEAT) : []);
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
