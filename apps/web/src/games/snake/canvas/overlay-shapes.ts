import { WHITE, type Overlay } from '@sprout-arcade/play/snake';
import type { Shape } from '@sprout-arcade/tile-renderer';
import { CYCLE, ROUTE } from './palette.js';
import { centreOf, withoutStraights } from './pen.js';

/** The cycle as a thin line, which lies under the snake. */
export function cycleShapes({ cycle }: Overlay, lighting: keyof typeof CYCLE): Shape[] {
  if (cycle.length === 0) return [];
  return [
    {
      type: 'line',
      points: withoutStraights(cycle.map(centreOf)),
      width: 0.09,
      colour: CYCLE[lighting],
    },
  ];
}

/** The route as a bold line. It lies over the body, since it may cross cells that the tail will free. */
export function routeShapes({ route }: Overlay): Shape[] {
  if (route.length === 0) return [];
  const points = withoutStraights(route.map(centreOf));
  return [
    { type: 'line', points, width: 0.24, colour: WHITE, opacity: 0.85 },
    { type: 'line', points, width: 0.13, colour: ROUTE },
  ];
}
