import type { Position } from '@sprout-arcade/byow-core';
import { useMemo, useState } from 'react';
import { useFrames } from '../../shell/use-frames.js';
import { useMedia } from '../../shell/use-media.js';
import type { Floor } from './floor-scene.js';
import { easeMotion, lunge, motionAtRest, type Motion } from './motion.js';

/** Where to draw the figures and the camera as they slide after a scene, and how to make the player lunge. */
export function useMotion(
  { scene, id }: Floor,
  slides: boolean,
): [Motion, (target: Position) => void] {
  const prefersStill = useMedia('(prefers-reduced-motion: reduce)');
  const rest = useMemo(() => motionAtRest(scene), [scene]);
  const [last, setLast] = useState({ motion: rest, scene, id });
  const isCut = prefersStill || !slides || last.id !== id;
  const motion = isCut ? rest : last.motion;

  useFrames(last.scene !== scene || !last.motion.isAtRest, (elapsedMs) =>
    setLast({ motion: isCut ? rest : easeMotion(motion, scene, elapsedMs), scene, id }),
  );
  return [motion, (target) => setLast({ motion: lunge(motion, scene, target), scene, id })];
}
