import type { Scene } from '@sprout-arcade/byow-core';
import { creaturesOn, FLANKS, spriteOf } from '@sprout-arcade/play/byow';
import { ChevronDown, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './map.module.css';
import { Sprite } from './pixels.js';

const ARROWS = { left: <ChevronLeft />, right: <ChevronRight />, behind: <ChevronDown /> };

/** At the edges of the first-person view, what is near but out of the picture. */
export function Flanks({ scene }: { readonly scene: Scene }): ReactNode {
  return FLANKS.map((flank) => {
    const creatures = creaturesOn(flank, scene);
    return (
      creatures.length > 0 && (
        <div key={flank} className={styles.flank} data-flank={flank} aria-hidden>
          {creatures.map(({ id, kind }) => (
            <Sprite key={id} image={spriteOf(kind).image} />
          ))}
          {ARROWS[flank]}
        </div>
      )
    );
  });
}
