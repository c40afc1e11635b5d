import type { State } from '@sprout-arcade/byow-core';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { shortcutOf } from '@sprout-arcade/play';
import { BYOW_KEYS, LOOK_KEYS, togglesOf } from '@sprout-arcade/play/byow';
import {
  Box,
  Compass,
  Eye,
  FlaskRound,
  Hand,
  Hourglass,
  Lightbulb,
  Map as MapIcon,
  Menu,
  Palette,
  RotateCcw,
  RotateCw,
  Route,
  Search,
  Undo2,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { KeyCap } from '../../shell/key-cap.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import type { PageSession } from './page-session.js';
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
  view: <Box />,
  turnLeft: <RotateCcw />,
  turnRight: <RotateCw />,
  sight: <Eye />,
  paths: <Route />,
  minimap: <MapIcon />,
  theme: <Palette />,
  partner: <Users />,
  menu: <Menu />,
};
type ToolName = keyof typeof ICONS;

/** A touch screen has these on its pad, in the menu or the settings, or as a long press. */
const NOT_FOR_TOUCH: readonly ToolName[] = [
  'wait',
  'look',
  'turnLeft',
  'turnRight',
  'minimap',
  'theme',
  'partner',
];
const BINDINGS = { ...BYOW_KEYS, ...LOOK_KEYS };

interface ToolsProps {
  readonly shown: State;
  readonly page: PageSession;
}

/** A button for each key of a game, with that key on it. */
export function Tools({ shown, page }: ToolsProps): ReactNode {
  const t = useMessages(byowMessages);
  const { hasMinimap } = useStore(page.looks);
  const switches: Partial<Record<ToolName, boolean>> = {
    ...togglesOf(shown),
    minimap: hasMinimap,
  };

  function activate(name: ToolName): void {
    const { intent } = BINDINGS[name];
    if (name in LOOK_KEYS) intent.forEach(page.looks.press);
    else page.controller.type(intent);
  }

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
          title={t(BINDINGS[name].label)}
          aria-pressed={switches[name]}
          onClick={() => activate(name)}
        >
          {ICONS[name]}
          <KeyCap caption={shortcutOf(BINDINGS[name])} isDecoration />
          <span>{t(`tool.${name}`)}</span>
        </button>
      ))}
    </div>
  );
}
