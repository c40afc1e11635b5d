import type { ByowController, Panel as PanelData, PanelItem } from '@sprout-arcade/play/byow';
import type { ReactNode } from 'react';
import { KeyCap } from '../../shell/key-cap.js';
import { Panel } from '../../shell/panel.js';
import styles from './panels.module.css';

interface ItemsProps {
  readonly items: readonly PanelItem[];
  readonly controller: ByowController;
}

/** The choices of a menu or an encounter, each a button with its key on it. */
export function Items({ items, controller }: ItemsProps): ReactNode {
  return (
    <div className={styles.items}>
      {items.map(({ key, intent, caption, label, detail, isDisabled, isSuggested }) => (
        <button
          key={key}
          type="button"
          className={isSuggested ? styles.suggested : styles.item}
          disabled={isDisabled}
          onClick={() => controller.type(intent)}
        >
          <span>
            <strong>{label}</strong> {detail && <small>{detail}</small>}
          </span>
          <KeyCap caption={caption} isDecoration />
        </button>
      ))}
    </div>
  );
}

interface MenuPanelProps {
  readonly panel: PanelData;
  readonly controller: ByowController;
}

/** The main menu, the game's menu or the slots, as a card over the map. */
export function MenuPanel({ panel, controller }: MenuPanelProps): ReactNode {
  return (
    <Panel title={panel.title} actions={<Items items={panel.items} controller={controller} />}>
      {panel.body.map((line) => (
        <p key={line} className={styles.line}>
          {line}
        </p>
      ))}
    </Panel>
  );
}
