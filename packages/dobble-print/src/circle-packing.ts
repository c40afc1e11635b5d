import type { Random } from '@sprout-arcade/random';

/** A circle inside the unit circle. */
export interface Circle {
  x: number;
  y: number;
  radius: number;
}

const STEPS = 120;
const ATTEMPTS = 4;

/** How far past touching the circles swell in the first step. It falls to nothing by the last. */
const FIRST_SWELL = 0.3;

/** How much one circle may outgrow its share to fill a gap beside it. */
const MOST_GROWTH = 1.15;

// Math.hypot may round differently from one engine to the next, where Math.sqrt may not.
const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);
const distance = (a: Circle, b: Circle): number => length(a.x - b.x, a.y - b.y);

function eachPair(circles: readonly Circle[], visit: (a: Circle, b: Circle) => void): void {
  for (const a of circles) {
    for (const b of circles) {
      if (a === b) break;
      visit(a, b);
    }
  }
}

/** Scales all radii alike until something just touches, and then by `swell` more. */
function inflate(circles: readonly Circle[], swell: number): void {
  let scale = Math.min(...circles.map(({ x, y, radius }) => (1 - length(x, y)) / radius));
  eachPair(circles, (a, b) => {
    scale = Math.min(scale, distance(a, b) / (a.radius + b.radius));
  });
  for (const circle of circles) circle.radius = Math.min(1, circle.radius * scale * (1 + swell));
}

/** Pushes overlapping circles apart, and pulls back those that cross the rim. */
function jostle(circles: readonly Circle[]): void {
  eachPair(circles, (a, b) => {
    const push = ((a.radius + b.radius) / distance(a, b) - 1) / 2;
    if (push <= 0) return;
    const [x, y] = [(a.x - b.x) * push, (a.y - b.y) * push];
    a.x += x;
    a.y += y;
    b.x -= x;
    b.y -= y;
  });
  for (const circle of circles) {
    const reach = length(circle.x, circle.y);
    if (reach + circle.radius <= 1) continue;
    circle.x *= (1 - circle.radius) / reach;
    circle.y *= (1 - circle.radius) / reach;
  }
}

function fillGaps(circles: readonly Circle[]): void {
  for (const circle of circles) {
    circle.radius = Math.min(
      circle.radius * MOST_GROWTH,
      1 - length(circle.x, circle.y),
      ...circles
        .filter((other) => other !== circle)
        .map((other) => distance(circle, other) - other.radius),
    );
  }
}

function attempt(sizes: readonly number[], random: Random): Circle[] {
  const scatter = (): number => (random.float() - 0.5) * 1.3;
  const circles = sizes.map((radius) => ({ x: scatter(), y: scatter(), radius }));
  for (let left = STEPS; left > 0; left--) {
    inflate(circles, (FIRST_SWELL * left * left) / (STEPS * STEPS));
    jostle(circles);
    jostle(circles);
  }
  // However well the jostling went, this leaves no overlap.
  inflate(circles, 0);
  fillGaps(circles);
  return circles;
}

const cover = (circles: readonly Circle[]): number =>
  circles.reduce((sum, { radius }) => sum + radius * radius, 0);

/** Fills the unit circle with circles in about the proportions of `sizes`. None overlaps another. */
export function packCircles(sizes: readonly number[], random: Random): Circle[] {
  return Array.from({ length: ATTEMPTS }, () => attempt(sizes, random)).reduce((best, next) =>
    cover(next) > cover(best) ? next : best,
  );
}
