import { placeInPack } from './packs.js';
import type { Project } from './project.js';

/** How far the rim of a card of two packs reaches in from the cut. Lengths here are in millimetres. */
export const RIM_MM = 4;

/** What tells two packs apart: blue with dots, and orange with triangles, for a grey print too. */
const PACK_LOOKS = [
  { tint: '#cfe0fa', ink: '#1f4fb0' },
  { tint: '#ffddb3', ink: '#a14a00' },
] as const;

/** The pen that writes a card's number. */
export const NUMBER_PEN_MM = 0.32;

/** Strokes from the top left of a box 1.2 wide and 2 high, so that a card needs no font. */
const DIGITS = [
  'm.6 0c.8 0 .8 2 0 2s-.8-2 0-2',
  'm.2 .4l.5-.4v2',
  'm.05 .45c.1-.65 1.1-.6 1.05 .1q0 .4-1.05 1.45h1.15',
  'm.1 .2c.9-.6 1.4 .7 .35 .72c1.2 0 .7 1.55-.4 .9',
  'm.9 2v-2l-.9 1.4h1.25',
  'm1.05 0h-.85l-.1 .9c1.4-.5 1.4 1.6-.05 .95',
  'm.95 .05c-1.1-.2-1.15 1.95-.3 1.95c.7 0 .7-1.2 0-1.2q-.35 0-.55 .35',
  'm.05 0h1.1l-.75 2',
  'm.6 .92c-.65 0-.65-.92 0-.92s.65 .92 0 .92c-.75 0-.75 1.08 0 1.08s.75-1.08 0-1.08',
  'm.25 1.95c1.1 .2 1.15-1.95 .3-1.95c-.7 0-.7 1.2 0 1.2q.35 0 .55-.35',
] as const;

const DIGIT = { width: 1.2, pitch: 1.75, height: 2 };

/** Places round the rim, as a clock has. The lowest holds the number. */
const PLACES = 8;

/** The rim of one card, with paths about the card's centre. */
export interface Rim {
  readonly tint: string;
  readonly ink: string;
  /** To be filled. */
  readonly marks: string;
  /** To be stroked. */
  readonly number: string;
  /** The pack's mark alone, about (0, 0). */
  readonly mark: string;
}

const moveTo = (x: number, y: number): string => `M${x.toFixed(2)} ${y.toFixed(2)}`;

const dot = (x: number, y: number): string =>
  `${moveTo(x - 1.1, y)}a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0-2.2 0z`;

const triangle = (x: number, y: number): string => `${moveTo(x, y - 1.3)}l1.3 2.25h-2.6z`;

/** A card's rim. Only cards of two packs have one. */
export function rimOf(project: Project, index: number): Rim | undefined {
  if (!project.packs) return undefined;
  const { pack, number } = placeInPack(project, index);
  const reach = project.card.sizeMm / 2 - RIM_MM / 2 - 0.1;
  const mark = pack === 0 ? dot : triangle;
  const marks = Array.from({ length: PLACES - 1 }, (_, at) => {
    const angle = (2 * Math.PI * (at + 1)) / PLACES;
    const [x, y] = [Math.sin(angle), Math.cos(angle)];
    const out = project.card.shape === 'round' ? 1 : Math.max(Math.abs(x), Math.abs(y));
    return mark((x * reach) / out, (y * reach) / out);
  });
  const digits = Array.from(String(number), Number);
  const left = -((digits.length - 1) * DIGIT.pitch + DIGIT.width) / 2;
  const strokes = digits.map(
    (digit, at) =>
      moveTo(left + at * DIGIT.pitch, reach - DIGIT.height / 2) + (DIGITS[digit] ?? ''),
  );
  return { ...PACK_LOOKS[pack], marks: marks.join(''), number: strokes.join(''), mark: mark(0, 0) };
}
