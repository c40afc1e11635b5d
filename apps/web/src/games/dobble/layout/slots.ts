/** A rectangle on a card, by its centre. The card's width is 1, and its centre is at (0, 0). */
export interface Slot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How far from the centre a slot's corner may be. */
const REACH = 0.485;

/** Kept between two slots of a row, so that two words never read as one. */
const GAP = 0.035;

const MOST_ROWS = 7;

/** How much of the card's height the rows may take. Less leaves the first and last rows wider. */
const HEIGHTS = [0.62, 0.74, 0.86] as const;

function inRows(count: number, rowCount: number, allHeight: number): Slot[] {
  const height = allHeight / rowCount;
  const rows = Array.from({ length: rowCount }, (_, row) => {
    const y = (row + 0.5) * height - allHeight / 2;
    return { y, chord: 2 * Math.sqrt(REACH ** 2 - (Math.abs(y) + height / 2) ** 2), slots: 1 };
  });
  for (let left = count - rowCount; left > 0; left--) {
    rows.reduce((a, b) => (b.chord / (b.slots + 1) > a.chord / (a.slots + 1) ? b : a)).slots++;
  }
  return rows.flatMap(({ y, chord, slots }) => {
    const width = (chord - GAP * (slots - 1)) / slots;
    return Array.from({ length: slots }, (_, column) => {
      return { x: column * (width + GAP) + (width - chord) / 2, y, width, height };
    });
  });
}

/** The ways to divide a round card into rows of `count` slots, none of which overlap. */
export function slotPatterns(count: number): Slot[][] {
  const rowCounts = Array.from({ length: Math.min(count, MOST_ROWS) }, (_, n) => n + 1);
  return rowCounts.flatMap((rows) => HEIGHTS.map((height) => inRows(count, rows, height)));
}
