import type { PaperSettings, Project } from '../deck/project.js';
import { PrintError } from '../problem.js';

/** Each paper's width and height, in millimetres like every length in this folder. */
export const PAPERS: Readonly<Record<PaperSettings['paper'], readonly [number, number]>> = {
  a4: [210, 297],
  letter: [215.9, 279.4],
};

/** Many printers cannot print nearer the paper's edge than this. */
const PAPER_MARGIN = 6;

/** How far a back runs past the cut: a little over the 4 mm that a printer may drift. */
export const BACK_OVERHANG = 4.2;

/** The width of a cut line. */
export const CUT_LINE = 0.15;

/** Room for scissors between round cards. Square ones touch, so that one cut serves two. */
const GAP = { round: 2, square: 0 };

/** The centre of a card on the paper. */
export type Spot = readonly [x: number, y: number];

/** Where cards go on a page, row by row. The grid is centred, so the backs use the same spots. */
export function spotsOnPage({ card, print }: Pick<Project, 'card' | 'print'>): Spot[] {
  const overhang = Math.max(print.bleedMm, print.backs ? BACK_OVERHANG : CUT_LINE / 2);
  const pitch = card.sizeMm + Math.max(GAP[card.shape], 2 * print.bleedMm);

  function centresAlong(length: number): number[] {
    const room = length - 2 * (PAPER_MARGIN + overhang);
    if (room < card.sizeMm) {
      throw new PrintError('card-exceeds-paper', { size: card.sizeMm, limit: Math.floor(room) });
    }
    const count = 1 + Math.floor((room - card.sizeMm) / pitch);
    return Array.from({ length: count }, (_, at) => length / 2 + (at - (count - 1) / 2) * pitch);
  }

  const [width, height] = PAPERS[print.paper];
  const columns = centresAlong(width);
  return centresAlong(height).flatMap((y) => columns.map((x): Spot => [x, y]));
}
