import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { cardLabel, hasChoice, matchOn, type Station } from '@sprout-arcade/play/dobble';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { StillCard } from './playing-card.js';
import { pressHandlers } from './press-handlers.js';
import type { TableScene } from './scene.js';
import styles from './targets.module.css';

interface TargetsProps {
  readonly scene: TableScene;
  readonly seat: number;
  readonly station: Station | null;
}

/** Small cards from which to choose a target. A taken card leaves a gap, so that nothing jumps. */
export function Targets({ scene, seat, station }: TargetsProps): ReactNode {
  const { view, names, local } = scene;
  const t = useMessages(dobbleMessages);
  const isRing = view.way === 'posy';
  const places = isRing ? [...view.ring.keys()] : [...view.seats.keys()].toSpliced(seat, 1);
  if (!hasChoice(view)) return null;

  return (
    <div
      className={styles.targets}
      role="group"
      aria-label={t('table.targets')}
      data-shared={local.length > 1}
      style={{ '--places': places.length } as CSSProperties}
    >
      {places.map((index) => {
        const target = station?.targets.find((placed) => placed.index === index);
        return (
          <div key={index} className={styles.place}>
            {target ? (
              <button
                type="button"
                aria-pressed={target === station?.target}
                {...pressHandlers(() => scene.dispatch({ type: 'turn', seat, index }))}
              >
                <StillCard
                  card={target.card}
                  faceOf={scene.faceOf}
                  match={matchOn(scene, target.card)}
                  label={cardLabel(scene, target, t)}
                />
              </button>
            ) : (
              <div className={styles.empty} />
            )}
            {!isRing && <span aria-hidden>{names[index]}</span>}
          </div>
        );
      })}
    </div>
  );
}
