// Each switch stops compiling when its union gains or loses a member.
import type { Shape, ViewName } from '@sprout-arcade/tile-renderer';

export function onShape(value: Shape): unknown {
  switch (value.type) {
    case 'arc': case 'line': case 'oval':
      return value;
    default:
      return value satisfies never;
  }
}

export function onViewName(value: ViewName): unknown {
  switch (value) {
    case 'firstPerson': case 'isometric': case 'topDown':
      return value;
    default:
      return value satisfies never;
  }
}
