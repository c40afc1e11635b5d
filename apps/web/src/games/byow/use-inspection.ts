import type { Position } from '@sprout-arcade/byow-core';
import { pointOf } from '@sprout-arcade/play/byow';
import type { Point } from '@sprout-arcade/tile-renderer';
import { useCallback, useState } from 'react';
import type { FloorScene } from './floor-scene.js';

/** The point of the frame that is under the look key's cursor or else the pointer, and how to set the latter. */
export function useInspection(
  scene: FloorScene,
  cursor: Position | null,
): [inspected: Point | null, inspect: (cell: Point | null) => void] {
  const [pointed, setPointed] = useState<Point | null>(null);
  const inspect = useCallback(
    (cell: Point | null) =>
      setPointed((old) => (old?.x === cell?.x && old?.y === cell?.y ? old : cell)),
    [],
  );
  return [cursor ? pointOf(scene, cursor) : pointed, inspect];
}
