import { WHITE, type Overlay } from '@sprout-arcade/play/snake';
import type { Mark } from './painter.js';
import { CYCLE, ROUTE } from './palette.js';
import { centreOf, withoutStraights } from './pen.js';

/** The cycle as a thin line, which lies under the snake. */
export function cycleShapes({ cycle }: Overlay, lighting: keyof typeof CYCLE): Mark[] {
  if (cycle.length === 0) return [];
  return [
    {
      type: 'line',
      points: withoutStraights(cycle.map(centreOf)),
      width: 0.09,
      colour: CYCLE[lighting],
      isRuled: true,
    },
  ];
}

/** The route as a bold line. It lies over the body, since it may cross cells that the tail will free. */
export function routeShapes({ route }: Overlay): Mark[] {
  if (route.length === 0) return [];
  const points = withoutStraights(route.map(centreOf));
  return [
    { type: 'line', points, width: 0.24, colour: WHITE, isRuled: true },
    { type: 'line', points, width: 0.13, colour: ROUTE, isRuled: true },
  ];
}
