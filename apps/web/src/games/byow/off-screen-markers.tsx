import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Figure, Floor } from './floor-scene.js';
import styles from './map.module.css';
import { EDGES, type Edge } from './off-screen.js';
import { Sprite } from './pixels.js';

const ARROWS = {
  left: <ChevronLeft />,
  right: <ChevronRight />,
  ahead: <ChevronUp />,
  behind: <ChevronDown />,
};

interface OffScreenMarkersProps {
  readonly foes: Floor['foes'];
  /** The edge that a creature is beyond, or null if it is in the picture. */
  readonly edgeOf: (creature: Figure) => Edge | null;
}

/** At the edges of the map, the creatures that are in sight but out of the picture. */
export function OffScreenMarkers({ foes, edgeOf }: OffScreenMarkersProps): ReactNode {
  return EDGES.map((edge) => {
    const creatures = foes.filter((foe) => edgeOf(foe) === edge);
    return (
      creatures.length > 0 && (
        <div key={edge} className={styles.edge} data-edge={edge} aria-hidden>
          {creatures.map(({ id, image }) => (
            <Sprite key={id} image={image} />
          ))}
          {ARROWS[edge]}
        </div>
      )
    );
  });
}
