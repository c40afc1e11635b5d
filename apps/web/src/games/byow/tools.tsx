import { byowMessages } from '@sprout-arcade/locales/byow';
import { shortcutOf } from '@sprout-arcade/play';
import { BYOW_KEYS, type ByowController } from '@sprout-arcade/play/byow';
import { Compass, FlaskRound, Hand, Hourglass, Lightbulb, Menu, Search, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { KeyCap } from '../../shell/key-cap.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './tools.module.css';

/** Each tool's icon, in order. */
const ICONS = {
  explore: <Compass />,
  use: <Hand />,
  lamp: <Lightbulb />,
  drink: <FlaskRound />,
  wait: <Hourglass />,
  undo: <Undo2 />,
  look: <Search />,
  menu: <Menu />,
};
type ToolName = keyof typeof ICONS;

/** A touch screen has these on its pad, or as a long press. */
const NOT_FOR_TOUCH: readonly ToolName[] = ['wait', 'look'];

/** A button for each action, with its key on it, and one for the menu, which has the view's settings. */
export function Tools({ controller }: { readonly controller: ByowController }): ReactNode {
  const t = useMessages(byowMessages);
  return (
    // A clicked tool must not take the focus, or Space would press it again instead of waiting.
    <div
      className={styles.tools}
      role="group"
      aria-label={t('tool.label')}
      onMouseDown={(event) => event.preventDefault()}
    >
      {(Object.keys(ICONS) as ToolName[]).map((name) => (
        <button
          key={name}
          type="button"
          className={NOT_FOR_TOUCH.includes(name) ? styles.extra : styles.key}
          title={t(BYOW_KEYS[name].label)}
          onClick={() => controller.type(BYOW_KEYS[name].intent)}
        >
          {ICONS[name]}
          <KeyCap caption={shortcutOf(BYOW_KEYS[name])} isDecoration />
          <span>{t(`tool.${name}`)}</span>
        </button>
      ))}
    </div>
  );
}
