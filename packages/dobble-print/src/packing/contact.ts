import { GRID } from '../outline.js';
import { distanceTo, type Silhouette } from './silhouette.js';

/** A symbol while it is being packed. Lengths are in card radii, and angles in radians. */
export interface Body {
  readonly silhouette: Silhouette;
  x: number;
  y: number;
  size: number;
  angle: number;
  /** The range that `angle` keeps to. */
  readonly turn: readonly [least: number, most: number];
  /** The deepest overlap that it has met since this was last cleared. */
  strain: number;
}

/** The part of the card that may hold ink. */
export interface Bounds {
  readonly isRound: boolean;
  /** Its radius, or half its side. */
  readonly reach: number;
  /** The least distance between two symbols. */
  readonly gap: number;
}

/** Which of a silhouette's points are tested: a few, or all. */
export type Detail = 'probes' | 'edge';

/** A body's resistance to turning, against its resistance to sliding, per size squared. */
const INERTIA = 0.12;

/** Moves a body so that its point (`x`, `y`) goes `depth` along the unit vector (`dx`, `dy`). */
function push(body: Body, x: number, y: number, dx: number, dy: number, depth: number): void {
  const lever = (x - body.x) * dy - (y - body.y) * dx;
  const inertia = INERTIA * body.size * body.size;
  const slide = depth / (1 + (lever * lever) / inertia);
  body.x += dx * slide;
  body.y += dy * slide;
  const angle = body.angle + (slide * lever) / inertia;
  body.angle = Math.min(Math.max(angle, body.turn[0]), body.turn[1]);
}

/** Finds the point of `a` that is deepest in `b` or its gap, and pushes the two apart there. */
export function separate(a: Body, b: Body, { gap }: Bounds, detail: Detail): void {
  const apart = Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
  const leastRadius = (apart - gap - b.silhouette.reach * b.size) / a.size;
  if (leastRadius > a.silhouette.reach) return;

  // From a's own frame to b's.
  const cos = Math.cos(b.angle);
  const sin = Math.sin(b.angle);
  const originX = ((a.x - b.x) * cos + (a.y - b.y) * sin) / b.size;
  const originY = ((a.y - b.y) * cos - (a.x - b.x) * sin) / b.size;
  const along = (Math.cos(a.angle - b.angle) * a.size) / b.size;
  const across = (Math.sin(a.angle - b.angle) * a.size) / b.size;
  const nearSquared = (b.silhouette.reach + gap / b.size) ** 2;

  let nearest = Infinity;
  let u = 0;
  let v = 0;
  for (const point of a.silhouette[detail]) {
    if (point.radius < leastRadius) break;
    const x = originX + point.x * along - point.y * across;
    const y = originY + point.x * across + point.y * along;
    if (x * x + y * y > nearSquared) continue;
    const distance = distanceTo(b.silhouette, x, y);
    if (distance >= nearest) continue;
    nearest = distance;
    u = x;
    v = y;
  }
  const depth = gap - nearest * b.size;
  if (depth <= 0) return;
  a.strain = Math.max(a.strain, depth);
  b.strain = Math.max(b.strain, depth);

  const step = 1.5 / GRID;
  const slopeU = distanceTo(b.silhouette, u + step, v) - distanceTo(b.silhouette, u - step, v);
  const slopeV = distanceTo(b.silhouette, u, v + step) - distanceTo(b.silhouette, u, v - step);
  const slope = Math.sqrt(slopeU * slopeU + slopeV * slopeV) || 1;
  const dx = (slopeU * cos - slopeV * sin) / slope;
  const dy = (slopeU * sin + slopeV * cos) / slope;
  const x = b.x + (u * cos - v * sin) * b.size;
  const y = b.y + (u * sin + v * cos) * b.size;
  push(a, x, y, dx, dy, depth / 2);
  push(b, x, y, -dx, -dy, depth / 2);
}

/** Finds the point of a body that is furthest out of bounds, and pushes it back in. */
export function confine(body: Body, { isRound, reach }: Bounds, detail: Detail): void {
  const extent = (x: number, y: number): number =>
    isRound ? Math.sqrt(x * x + y * y) : Math.max(Math.abs(x), Math.abs(y));
  const leastRadius = (reach - extent(body.x, body.y)) / body.size;
  const cos = Math.cos(body.angle) * body.size;
  const sin = Math.sin(body.angle) * body.size;

  let furthest = 0;
  let outX = 0;
  let outY = 0;
  for (const point of body.silhouette[detail]) {
    if (point.radius < leastRadius) break;
    const x = body.x + point.x * cos - point.y * sin;
    const y = body.y + point.x * sin + point.y * cos;
    if (extent(x, y) <= furthest) continue;
    furthest = extent(x, y);
    outX = x;
    outY = y;
  }
  const depth = furthest - reach;
  if (depth <= 0) return;
  body.strain = Math.max(body.strain, depth);
  if (isRound) push(body, outX, outY, -outX / furthest, -outY / furthest, depth);
  else if (Math.abs(outX) > Math.abs(outY)) push(body, outX, outY, -Math.sign(outX), 0, depth);
  else push(body, outX, outY, 0, -Math.sign(outY), depth);
}
