import { charmIcon, heroIcon, kindIcon, seedIcon } from '@sprout-arcade/byow-art';
import type { Icon } from '@sprout-arcade/play/byow';
import type { TileImage } from '@sprout-arcade/tile-renderer';

/** The picture for an icon. Only creatures are pictured as tiles, and they look the same in any scenery. */
export function imageOf(icon: Icon): TileImage | null | undefined {
  if ('seed' in icon) return seedIcon(icon.seed);
  if ('charm' in icon) return charmIcon(icon.charm);
  return 'hero' in icon ? heroIcon(icon.hero) : kindIcon(icon.tile, 'cellar');
}
