import { byowMessages } from '@sprout-arcade/locales/byow';
import { shortcutOf, type KeyTable } from '@sprout-arcade/play';
import type { ReactNode } from 'react';
import { KeyCap } from '../../shell/key-cap.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './tools.module.css';

/** A button for one action. */
export interface Tool {
  readonly binding: KeyTable<readonly string[]>[number];
  readonly icon: ReactNode;
  readonly label: string;
  readonly title?: string;
  /** A touch screen has it on its pad, or as a long press. */
  readonly isNotForTouch?: boolean;
  /** For a switch, whether it is on. */
  readonly isOn?: boolean;
  /** Whether it is the thing to do next. */
  readonly isSuggested?: boolean;
}

interface ToolsProps {
  readonly tools: readonly Tool[];
  readonly onKeys: (keys: readonly string[]) => void;
}

/** A button for each action, with its key on it. */
export function Tools({ tools, onKeys }: ToolsProps): ReactNode {
  const t = useMessages(byowMessages);
  return (
    // A clicked tool must not take the focus, or Space would press it again instead of waiting.
    <div
      className={styles.tools}
      role="group"
      aria-label={t('tool.label')}
      onMouseDown={(event) => event.preventDefault()}
    >
      {tools.map(({ binding, icon, label, title, isNotForTouch, isOn, isSuggested }) => (
        <button
          key={binding.label}
          type="button"
          className={isNotForTouch ? styles.extra : styles.key}
          title={title}
          aria-pressed={isOn}
          data-suggested={isSuggested}
          onClick={() => onKeys(binding.intent)}
        >
          {icon}
          <KeyCap caption={shortcutOf(binding)} isDecoration />
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}
