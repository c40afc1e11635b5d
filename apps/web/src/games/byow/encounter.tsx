import type { EncounterPictureName } from '@sprout-arcade/byow-art';
import type { ByowController, Look, Panel } from '@sprout-arcade/play/byow';
import { useId, type ReactNode } from 'react';
import { EncounterPicture } from './encounter-picture.js';
import styles from './encounter.module.css';
import { Items } from './panels.js';
import { useAnimationTick } from './use-animation-tick.js';

/** The picture of each panel that has one. The others are menus. */
export const ENCOUNTER_PICTURES: Readonly<Partial<Record<Panel['kind'], EncounterPictureName>>> = {
  shrine: 'shrine',
  blessing: 'shrine',
  trader: 'trader',
  won: 'won',
  died: 'died',
};

interface EncounterProps {
  readonly panel: Panel;
  readonly room: EncounterPictureName;
  readonly look: Look;
  readonly controller: ByowController;
}

/** A shrine, the trader or an ending, on a screen of its own in place of the map. */
export function Encounter({ panel, room, look, controller }: EncounterProps): ReactNode {
  const titleId = useId();
  const tick = useAnimationTick();
  const { title, news, body, items, candles } = panel;
  return (
    <section className={styles.encounter} aria-labelledby={titleId}>
      <div className={styles.room}>
        <EncounterPicture name={room} look={look} tick={tick} />
      </div>
      <div className={styles.words}>
        <h2 id={titleId}>{title}</h2>
        {news.map((line, index) => (
          <p key={index} className={styles.news}>
            {line}
          </p>
        ))}
        {body.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {candles.length > 0 && (
          <div className={styles.candles}>
            {items.slice(0, candles.length).map(({ key, intent, caption, label }, index) => (
              <button
                key={key}
                type="button"
                aria-label={label}
                data-lit={candles[index]}
                onClick={() => controller.type(intent)}
              >
                <span className={styles.flame} />
                <span className={styles.wax} />
                <kbd aria-hidden>{caption}</kbd>
              </button>
            ))}
          </div>
        )}
        <Items
          items={items.slice(candles.length)}
          onChoose={({ intent }) => controller.type(intent)}
        />
      </div>
    </section>
  );
}
