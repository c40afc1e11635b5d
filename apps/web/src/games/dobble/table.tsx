import {
  dobbleMessages,
  matchOn,
  outcomeText,
  pressAtTable,
  stationOf,
  stationText,
  type Aims,
} from '@sprout-arcade/play/dobble';
import { useState, type ReactNode } from 'react';
import { useKeys } from '../../shell/use-keys.js';
import { useMessages } from '../../shell/use-messages.js';
import { Gallery } from './gallery.js';
import { StillCard } from './playing-card.js';
import { Roster } from './roster.js';
import type { Scene } from './scene.js';
import { Station } from './station.js';
import styles from './table.module.css';

/** A game in progress, filling its parent. It takes its players' keys, and reads itself aloud. */
export function Table(scene: Scene): ReactNode {
  const { view, local, faceOf, outcome, onClaim } = scene;
  const t = useMessages(dobbleMessages);
  const [aims, setAims] = useState<Aims>({});
  const nameOf = (symbol: number): string => faceOf(symbol).name;

  useKeys((key, event) => {
    // A key held down would go on to pick from the next card.
    const pressed = event.repeat ? null : pressAtTable(view, local, aims, key);
    if (pressed && 'claim' in pressed) onClaim(pressed.claim);
    else if (pressed) setAims(pressed.aims);
    return pressed !== null;
  });

  const stations = local.map((seat) => stationOf(view, seat, aims));
  const isShared = local.length > 1;
  // A touch must say whose it is, so a card that several people need is there for each of them,
  // unless they can all pick on a card of their own.
  const centre = isShared && stations[0]?.target.where === 'centre' ? view.centre : null;

  return (
    <div className={styles.table}>
      {!isShared && view.seats.length > 1 && <Roster scene={scene} />}
      <div className={styles.area}>
        {local.length === 0 && <Gallery scene={scene} />}
        <div className={styles.stations} data-people={local.length} data-round={centre !== null}>
          {local.map((seat, person) => (
            <Station
              key={seat}
              scene={scene}
              seat={seat}
              station={stations[person] ?? null}
              hasTarget={centre === null}
              onTurn={(index) => setAims((before) => ({ ...before, [seat]: index }))}
            />
          ))}
          {centre && (
            <div key={centre.id} className={styles.centre}>
              <StillCard
                card={centre}
                faceOf={faceOf}
                match={matchOn(scene, centre)}
                label={t('card.centre')}
              />
            </div>
          )}
        </div>
      </div>
      <div className={styles.caption} aria-live="polite">
        <p>{outcomeText(outcome, scene, nameOf, t) || t(`rule.${view.way}`)}</p>
        {stations.map((station, person) => (
          <p key={local[person]} className="visually-hidden">
            {station ? stationText(station, scene, nameOf, t) : t('table.safe')}
          </p>
        ))}
      </div>
    </div>
  );
}
