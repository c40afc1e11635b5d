import type { Random } from '@sprout-arcade/random';
import { confine, separate, type Body, type Detail, type Bounds } from './contact.js';
import type { Silhouette } from './silhouette.js';

/** One symbol to pack. */
export interface Piece {
  readonly silhouette: Silhouette;
  /** Its size against the others' sizes. */
  readonly share: number;
  /** In card radii. Where the two disagree, the least size holds. */
  readonly leastSize: number;
  readonly mostSize: number;
  /** Whether it must stay near enough upright to be read. */
  readonly isUpright: boolean;
}

type Growing = Body & Omit<Piece, 'isUpright'> & { growth: number };

// The numbers in this file are tuning, for the most ink in the least time. Changing any of them
// changes the layout that a seed gives. Lengths are in card radii.

/** A packing has two phases: the symbols grow while they may overlap, and then settle apart. */
const GROWING_STEPS = 140;
const SETTLING_STEPS = 150;

/** The best of this many packings is kept. A crowded card may take more tries to get them. */
const PACKINGS = 3;
const MOST_TRIES = 24;

/** The overlap allowed in the first step, which lets symbols slip past each other. It falls to none. */
const FIRST_STRAIN = 0.09;

/** The part of the gap between symbols, and of the margin, that a finished packing may still lack. */
export const TOLERANCE = 0.002;

/** How much one symbol may outgrow its share to fill a gap beside it. */
const MOST_GROWTH = 1.2;

/** How far a word may lean from upright, in radians. */
const MOST_TILT = Math.PI / 3;

/** How far a picture may turn from the angle dealt to it, so that a card's angles stay varied. */
const MOST_TURN = Math.PI / 5;

/** The side of the central square in which symbols start. Its corners just fit a round card. */
const SCATTER_SIDE = 1.3;

/** The symbols' total area at the start: about a tenth of a card, so that they can move freely. */
const FIRST_AREA = 0.3;

/** The part of the growing phase over which each symbol is brought up to its least size. */
const RAMP_PART = 0.25;

/** The overlap allowed in the last growing step. Settling removes it in a few steps. */
const LAST_STRAIN = 2 * TOLERANCE;

/** The most that the common scale grows in one step: `last`, and at first `early` more than that. */
const SCALE_RATE = { early: 0.06, last: 0.004 };

/** However deep an overlap is, the scale shrinks at no more than this part of that rate. */
const MOST_SHRINK = 0.5;

/** Symbols fill gaps one by one only when this part of the phase is left, and places are decided. */
const FILLING_PART = 0.7;

/** What a step does to one symbol's growth, if it has under half the allowed overlap, or more. */
const GROWTH_RATE = { loose: 1.008, tight: 0.996 };

/** What a settling step does to the size of a symbol that still overlaps. */
const SETTLING_SHRINK = 0.995;

/** An overlap deeper than the gap after this many settling steps is a jam: shrinking cannot free it. */
const JAM_STEPS = 15;

/** Gives each piece a random place, and an angle from a sector of its own, so that angles differ. */
function scatter(pieces: readonly Piece[], random: Random): Growing[] {
  const sectors = random.shuffle(pieces.map((_, sector) => sector));
  return pieces.map(({ silhouette, share, leastSize, mostSize, isUpright }, index) => {
    const part = ((sectors[index] ?? 0) + random.float()) / pieces.length;
    const angle = (2 * part - 1) * (isUpright ? MOST_TILT : Math.PI);
    const turn: Body['turn'] = isUpright
      ? [-MOST_TILT, MOST_TILT]
      : [angle - MOST_TURN, angle + MOST_TURN];
    const x = (random.float() - 0.5) * SCATTER_SIDE;
    const y = (random.float() - 0.5) * SCATTER_SIDE;
    return {
      silhouette,
      share,
      leastSize,
      mostSize,
      x,
      y,
      angle,
      turn,
      size: 0,
      strain: 0,
      growth: 1,
    };
  });
}

/** Eases every overlap once, and returns the deepest that it met. */
function jostle(bodies: readonly Body[], bounds: Bounds, detail: Detail): number {
  for (const body of bodies) body.strain = 0;
  for (const a of bodies) {
    for (const b of bodies) if (a !== b) separate(a, b, bounds, detail);
    confine(a, bounds, detail);
  }
  return Math.max(...bodies.map(({ strain }) => strain));
}

/** Grows the symbols from a small size for as long as jostling keeps the overlaps slight. */
function grow(bodies: readonly Growing[], bounds: Bounds): void {
  const areaAtScaleOne = bodies.reduce((sum, b) => sum + b.silhouette.area * b.share ** 2, 0);
  let scale = Math.sqrt(FIRST_AREA / areaAtScaleOne);
  for (let step = 1; step <= GROWING_STEPS; step++) {
    const left = 1 - step / GROWING_STEPS;
    // Two long words that began at full size could lie across each other, and never come apart.
    const ramp = Math.min(1, step / (RAMP_PART * GROWING_STEPS));
    for (const body of bodies) {
      const size = Math.min(scale * body.share * body.growth, body.mostSize);
      body.size = Math.max(size, body.leastSize * ramp);
    }
    const allowed = FIRST_STRAIN * left * left + LAST_STRAIN;
    const slack = 1 - jostle(bodies, bounds, 'probes') / allowed;
    scale *= 1 + Math.max(slack, -MOST_SHRINK) * (SCALE_RATE.early * left + SCALE_RATE.last);
    if (left > FILLING_PART) continue;
    for (const body of bodies) {
      const change = body.strain < allowed / 2 ? GROWTH_RATE.loose : GROWTH_RATE.tight;
      body.growth = Math.min(Math.max(body.growth * change, 1), MOST_GROWTH);
    }
  }
}

/** Shrinks and jostles until no point of any edge is out of place. It fails if that never comes. */
function settle(bodies: readonly Growing[], bounds: Bounds): boolean {
  for (let step = 0; step < SETTLING_STEPS; step++) {
    // Jostling moves what it measures. It is given copies, so that a layout that passes is kept as it is.
    const copies = bodies.map((body) => ({ ...body }));
    const strain = jostle(copies, bounds, 'edge');
    if (strain < TOLERANCE) return true;
    if (step >= JAM_STEPS && strain > bounds.gap) return false;
    bodies.forEach((body, index) => {
      Object.assign(body, copies[index]);
      if (body.strain < TOLERANCE) return;
      body.size = Math.max(body.size * SETTLING_SHRINK, body.leastSize);
    });
  }
  return false;
}

const cover = (bodies: readonly Body[]): number =>
  bodies.reduce((sum, { silhouette, size }) => sum + silhouette.area * size * size, 0);

/** Fills a card with pieces by their outlines, in the order given. Undefined if they do not fit. */
export function pack(pieces: readonly Piece[], bounds: Bounds, random: Random): Body[] | undefined {
  const packings: Body[][] = [];
  for (let tries = 0; tries < MOST_TRIES && packings.length < PACKINGS; tries++) {
    const bodies = scatter(pieces, random);
    grow(bodies, bounds);
    if (settle(bodies, bounds)) packings.push(bodies);
  }
  return packings.sort((a, b) => cover(b) - cover(a))[0];
}
