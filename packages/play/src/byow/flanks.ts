import type { Creature, Scene } from '@sprout-arcade/byow-core';
import { pointOf } from './bearings.js';

/** The sides that a first-person view cannot show. */
export const FLANKS = ['left', 'right', 'behind'] as const;

/** In steps. Anything further can do no harm before the player has turned to look. */
const NEAR = 6;

/** The creatures close by on one of the `FLANKS` of the player in focus. */
export function creaturesOn(flank: (typeof FLANKS)[number], scene: Scene): Creature[] {
  const eye = pointOf(scene, scene.focus);
  return scene.creatures.filter((creature) => {
    const { x, y } = pointOf(scene, creature);
    const [rightwards, ahead] = [x - eye.x, eye.y - y];
    const aside = Math.abs(rightwards);
    if (ahead > aside || aside + Math.abs(ahead) > NEAR) return false;
    if (-ahead > aside) return flank === 'behind';
    return flank === (rightwards < 0 ? 'left' : 'right');
  });
}
