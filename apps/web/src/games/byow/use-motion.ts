import type { Scene } from '@sprout-arcade/byow-core';
import type { ByowController } from '@sprout-arcade/play/byow';
import { useMemo, useState } from 'react';
import { useFrames } from '../../shell/use-frames.js';
import { useMedia } from '../../shell/use-media.js';
import { easeMotion, lunge, motionAtRest, type Motion } from './motion.js';
import { useEvents } from './use-events.js';

/** Where to draw the figures and the camera as they slide after a scene. */
export function useMotion(scene: Scene, controller: ByowController, slides: boolean): Motion {
  const prefersStill = useMedia('(prefers-reduced-motion: reduce)');
  const rest = useMemo(() => motionAtRest(scene), [scene]);
  const [last, setLast] = useState({ motion: rest, scene });
  const isCut = prefersStill || !slides || last.scene.world !== scene.world;
  const motion = isCut ? rest : last.motion;

  useFrames(last.scene !== scene || !last.motion.isAtRest, (elapsedMs) =>
    setLast({ motion: isCut ? rest : easeMotion(motion, scene, elapsedMs), scene }),
  );
  useEvents(controller, ({ events }) => {
    const blow = events.find((event) => event.type === 'hit');
    if (blow) setLast({ motion: lunge(motion, scene, blow.at), scene });
  });
  return motion;
}
