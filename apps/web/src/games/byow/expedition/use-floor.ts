import { drawExpeditionMap, FLICKER_MS, kindIcon } from '@sprout-arcade/byow-art';
import {
  sceneCellAt,
  THINGS,
  type Scene,
  type ThingKind,
  type View,
} from '@sprout-arcade/byow-core/expedition';
import { isFlickering, type Look } from '@sprout-arcade/play/byow';
import type { TileImage } from '@sprout-arcade/tile-renderer';
import { useMemo } from 'react';
import type { Floor } from '../floor-scene.js';
import { useAnimationTick } from '../use-animation-tick.js';

const isThing = (kind: string): kind is ThingKind => kind in THINGS;

/** A scene of Expedition, as the map draws it. */
export function useFloor(
  scene: Scene,
  { setup: { hero }, isLanternLit }: View,
  look: Look,
  portrait: TileImage | null,
): Floor {
  const flicker = useAnimationTick(isFlickering(scene) ? FLICKER_MS : null);
  return useMemo(
    () => ({
      scene,
      id: scene.depth,
      draw: (moment) =>
        drawExpeditionMap(scene, look, {
          ...moment,
          hero,
          portrait,
          flicker,
          isShuttered: !isLanternLit,
        }),
      isLandmark: ({ kind }) =>
        isThing(kind) && kind !== 'sign' && THINGS[kind].isLandmark === true,
      foes: scene.creatures.map((foe) => ({ ...foe, image: kindIcon(foe.kind, look) })),
      isThreatened: sceneCellAt(scene, scene.focus)?.isThreatened === true,
    }),
    [scene, hero, isLanternLit, look, portrait, flicker],
  );
}
