import { createField } from './finite-field.js';

/** How many points a projective plane has, and how many lines. */
export function planeSize(order: number): number {
  return order * order + order + 1;
}

/**
 * The n² + n + 1 lines of the projective plane of order n, each as its n + 1 points. Any two lines
 * meet in exactly one point. The point (x, y) is numbered x · n + y; after those come the points on
 * the horizon, one for each slope, where parallel lines meet.
 */
export function planeLines(order: number): number[][] {
  // No field has one element, but a triangle does all that is asked of a plane of order 1.
  const { add, multiply } = order === 1 ? { add: () => 0, multiply: () => 0 } : createField(order);
  const elements = Array.from({ length: order }, (_, element) => element);
  const horizon = order * order;
  const vertical = horizon + order;

  const lines: number[][] = [];
  for (const slope of elements) {
    for (const intercept of elements) {
      const points = elements.map((x) => x * order + add(multiply(slope, x), intercept));
      lines.push([...points, horizon + slope]);
    }
  }
  for (const x of elements) lines.push([...elements.map((y) => x * order + y), vertical]);
  lines.push([...elements.map((slope) => horizon + slope), vertical]);
  return lines;
}
