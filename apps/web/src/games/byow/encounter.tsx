import type { ByowController, Panel, Look, ShowcaseName } from '@sprout-arcade/play/byow';
import { useId, type ReactNode } from 'react';
import styles from './encounter.module.css';
import { Items } from './panels.js';
import { Showcase } from './showcase.js';
import { useBeat } from './use-beat.js';

/** The room in which each kind of panel takes place. The others are menus. */
export const ROOMS: Readonly<Partial<Record<Panel['kind'], ShowcaseName>>> = {
  shrine: 'shrine',
  blessing: 'shrine',
  trader: 'trader',
  won: 'won',
  died: 'died',
};

interface EncounterProps {
  readonly panel: Panel;
  readonly room: ShowcaseName;
  readonly look: Look;
  readonly controller: ByowController;
}

/** A shrine, the trader or an ending, on a screen of its own in place of the map. */
export function Encounter({ panel, room, look, controller }: EncounterProps): ReactNode {
  const titleId = useId();
  const beat = useBeat();
  const { title, news, body, items, candles } = panel;
  return (
    <section className={styles.encounter} aria-labelledby={titleId}>
      <div className={styles.room}>
        <Showcase name={room} look={look} beat={beat} />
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
        <Items items={items.slice(candles.length)} controller={controller} />
      </div>
    </section>
  );
}
