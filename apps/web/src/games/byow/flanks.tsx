import type { Creature } from '@sprout-arcade/byow-core';
import { FLANKS, spriteOf, type Flank } from '@sprout-arcade/play/byow';
import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './map.module.css';
import { Sprite } from './pixels.js';

const ARROWS = {
  left: <ChevronLeft />,
  right: <ChevronRight />,
  ahead: <ChevronUp />,
  behind: <ChevronDown />,
};

interface FlanksProps {
  readonly foes: readonly Creature[];
  /** The side that a creature is beyond, or null if it is in the picture. */
  readonly flankOf: (creature: Creature) => Flank | null;
}

/** At the edges of the map, the creatures that are in sight but out of the picture. */
export function Flanks({ foes, flankOf }: FlanksProps): ReactNode {
  return FLANKS.map((flank) => {
    const creatures = foes.filter((foe) => flankOf(foe) === flank);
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
