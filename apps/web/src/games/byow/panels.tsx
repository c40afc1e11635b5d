import {
  withLookItems,
  type Fact,
  type Panel as PanelData,
  type PanelItem,
} from '@sprout-arcade/play/byow';
import { Fragment, type ReactNode } from 'react';
import { KeyCap } from '../../shell/key-cap.js';
import { Panel } from '../../shell/panel.js';
import { useStore } from '../../shell/use-store.js';
import { imageOf } from './icons.js';
import type { PageSession } from './page-session.js';
import styles from './panels.module.css';
import { Sprite } from './pixels.js';
import { useByowMessages } from './use-byow-messages.js';

interface ItemsProps {
  readonly items: readonly PanelItem[];
  readonly onChoose: (item: PanelItem) => void;
  /** They go one under another, unless they are so many as to be `dense`, or are alternatives in a row of `tabs`. */
  readonly layout?: 'items' | 'dense' | 'tabs';
}

/** The choices of a menu or an encounter, each a button with its key on it. */
export function Items({ items, onChoose, layout = 'items' }: ItemsProps): ReactNode {
  return (
    <div className={styles[layout]}>
      {items.map((item) => (
        <Fragment key={item.key}>
          {item.heading && <h3 className={styles.heading}>{item.heading}</h3>}
          <button
            type="button"
            className={item.isSuggested ? styles.suggested : styles.item}
            disabled={item.isDisabled}
            aria-pressed={item.isSelected}
            onClick={() => onChoose(item)}
          >
            {item.icon && <Sprite image={imageOf(item.icon)} />}
            <span className={styles.words}>
              <strong>{item.label}</strong> {item.detail && <small>{item.detail}</small>}{' '}
              {item.drawback && <small className={styles.drawback}>{item.drawback}</small>}
            </span>
            <KeyCap caption={item.caption} isDecoration />
          </button>
        </Fragment>
      ))}
    </div>
  );
}

/** It scrolls by itself, so that the buttons under it stay in view. */
function Facts({
  facts,
  label,
}: {
  readonly facts: readonly Fact[];
  readonly label: string;
}): ReactNode {
  return (
    <ul className={styles.facts} tabIndex={0} aria-label={label}>
      {facts.map(({ icon, name, detail, drawback }) => (
        <li key={name}>
          {icon && <Sprite image={imageOf(icon)} />}
          <p>
            <strong>{name}</strong> {detail}{' '}
            {drawback && <span className={styles.drawback}>{drawback}</span>}
          </p>
        </li>
      ))}
    </ul>
  );
}

interface MenuPanelProps {
  readonly panel: PanelData<string>;
  readonly page: PageSession;
  readonly children?: ReactNode;
}

const DENSE = ['menu', 'pause', 'heroes', 'summary'];

/** A menu of either mode, as a card over the map. */
export function MenuPanel({ panel, page: { modes, looks }, children }: MenuPanelProps): ReactNode {
  const t = useByowMessages();
  const shown = useStore(looks);
  const { kind, title, facts = [] } = panel;
  const { items } =
    kind === 'pause' ? withLookItems(panel, shown, t, { index: 1, hasViews: true }) : panel;
  const tabs = items.filter(({ isSelected }) => isSelected !== undefined);
  const actions = items.filter((item) => !tabs.includes(item));

  function choose({ intent, isForLooks }: PanelItem): void {
    if (isForLooks) intent.forEach(looks.press);
    else modes.type(intent);
  }

  return (
    <div className={styles.menu} data-kind={kind}>
      <Panel
        title={title}
        actions={
          <Items
            items={actions}
            onChoose={choose}
            layout={DENSE.includes(kind) ? 'dense' : 'items'}
          />
        }
      >
        {tabs.length > 0 && <Items items={tabs} onChoose={choose} layout="tabs" />}
        {panel.body.map((line) => (
          <p key={line} className={styles.line}>
            {line}
          </p>
        ))}
        {facts.length > 0 && <Facts key={facts[0]?.name} facts={facts} label={title} />}
        {children}
      </Panel>
    </div>
  );
}
