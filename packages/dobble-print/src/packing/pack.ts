import type { Random } from '@sprout-arcade/random';
import { confine, separate, type Body, type Detail, type Room } from './contact.js';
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

const STEPS = 140;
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

const MOST_TILT = Math.PI / 3;

/** How far a picture may turn from the angle dealt to it, so that a card's angles stay varied. */
const MOST_TURN = Math.PI / 5;

function scatter(pieces: readonly Piece[], random: Random): Growing[] {
  const sectors = random.shuffle(pieces.map((_, sector) => sector));
  return pieces.map(({ silhouette, share, leastSize, mostSize, isUpright }, index) => {
    const part = ((sectors[index] ?? 0) + random.float()) / pieces.length;
    const angle = (2 * part - 1) * (isUpright ? MOST_TILT : Math.PI);
    const turn: Body['turn'] = isUpright
      ? [-MOST_TILT, MOST_TILT]
      : [angle - MOST_TURN, angle + MOST_TURN];
    const [x, y] = [(random.float() - 0.5) * 1.3, (random.float() - 0.5) * 1.3];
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
function jostle(bodies: readonly Body[], room: Room, detail: Detail): number {
  for (const body of bodies) body.strain = 0;
  for (const a of bodies) {
    for (const b of bodies) if (a !== b) separate(a, b, room, detail);
    confine(a, room, detail);
  }
  return Math.max(...bodies.map(({ strain }) => strain));
}

/** Grows the symbols from small seeds for as long as jostling keeps the overlaps slight. */
function grow(bodies: readonly Growing[], room: Room): void {
  let scale = Math.sqrt(0.3 / bodies.reduce((sum, b) => sum + b.silhouette.area * b.share ** 2, 0));
  for (let step = 1; step <= STEPS; step++) {
    const left = 1 - step / STEPS;
    // Two long words that began at full size could lie across each other, and never come apart.
    const ramp = Math.min(1, (4 * step) / STEPS);
    for (const body of bodies) {
      const size = Math.min(scale * body.share * body.growth, body.mostSize);
      body.size = Math.max(size, body.leastSize * ramp);
    }
    const allowed = FIRST_STRAIN * left * left + 2 * TOLERANCE;
    const slack = 1 - jostle(bodies, room, 'probes') / allowed;
    scale *= 1 + Math.max(slack, -0.5) * (0.06 * left + 0.004);
    if (left > 0.7) continue;
    for (const body of bodies) {
      const change = body.strain < allowed / 2 ? 1.008 : 0.996;
      body.growth = Math.min(Math.max(body.growth * change, 1), MOST_GROWTH);
    }
  }
}

/** Shrinks and jostles until no point of any edge is out of place. It fails if that never comes. */
function settle(bodies: readonly Growing[], room: Room): boolean {
  for (let step = 0; step < SETTLING_STEPS; step++) {
    // Jostling copies tests these very positions, near enough, without disturbing them.
    const copies = bodies.map((body) => ({ ...body }));
    const strain = jostle(copies, room, 'edge');
    if (strain < TOLERANCE) return true;
    // An overlap that is still this deep is a jam, which shrinking a little cannot free.
    if (step >= SETTLING_STEPS / 10 && strain > room.gap) return false;
    bodies.forEach((body, index) => {
      Object.assign(body, copies[index]);
      if (body.strain >= TOLERANCE) body.size = Math.max(body.size * 0.995, body.leastSize);
    });
  }
  return false;
}

const cover = (bodies: readonly Body[]): number =>
  bodies.reduce((sum, { silhouette, size }) => sum + silhouette.area * size * size, 0);

/** Fills a room with pieces by their outlines, in the order given. Undefined if they do not fit. */
export function pack(pieces: readonly Piece[], room: Room, random: Random): Body[] | undefined {
  const packings: Body[][] = [];
  for (let tries = 0; tries < MOST_TRIES && packings.length < PACKINGS; tries++) {
    const bodies = scatter(pieces, random);
    grow(bodies, room);
    if (settle(bodies, room)) packings.push(bodies);
  }
  return packings.sort((a, b) => cover(b) - cover(a))[0];
}
