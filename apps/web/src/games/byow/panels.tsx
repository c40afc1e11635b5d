import { withLookItems, type Panel as PanelData, type PanelItem } from '@sprout-arcade/play/byow';
import type { ReactNode } from 'react';
import { KeyCap } from '../../shell/key-cap.js';
import { Panel } from '../../shell/panel.js';
import { useStore } from '../../shell/use-store.js';
import type { PageSession } from './page-session.js';
import styles from './panels.module.css';
import { useByowMessages } from './use-byow-messages.js';

interface ItemsProps {
  readonly items: readonly PanelItem[];
  readonly onChoose: (item: PanelItem) => void;
  /** Whether there are so many that they go in two columns. */
  readonly isDense?: boolean;
}

/** The choices of a menu or an encounter, each a button with its key on it. */
export function Items({ items, onChoose, isDense }: ItemsProps): ReactNode {
  return (
    <div className={isDense ? styles.dense : styles.items}>
      {items.map((item) => (
        <button
          key={item.key}
          type="button"
          className={item.isSuggested ? styles.suggested : styles.item}
          disabled={item.isDisabled}
          onClick={() => onChoose(item)}
        >
          <span>
            <strong>{item.label}</strong> {item.detail && <small>{item.detail}</small>}
          </span>
          <KeyCap caption={item.caption} isDecoration />
        </button>
      ))}
    </div>
  );
}

interface MenuPanelProps {
  readonly panel: PanelData;
  readonly page: PageSession;
}

/** The main menu, the game's menu or the slots, as a card over the map. */
export function MenuPanel({ panel, page: { controller, looks } }: MenuPanelProps): ReactNode {
  const t = useByowMessages();
  const shown = useStore(looks);
  const isPause = panel.kind === 'pause';
  const { items } = isPause ? withLookItems(panel, shown, t, { index: 1, hasViews: true }) : panel;

  function choose({ intent, isForLooks }: PanelItem): void {
    if (isForLooks) intent.forEach(looks.press);
    else controller.type(intent);
  }

  return (
    <Panel
      title={panel.title}
      actions={<Items items={items} onChoose={choose} isDense={isPause} />}
    >
      {panel.body.map((line) => (
        <p key={line} className={styles.line}>
          {line}
        </p>
      ))}
    </Panel>
  );
}
