import { snakeMessages } from '@sprout-arcade/locales/snake';
import {
  menuOf,
  type MenuItem,
  type MenuName,
  type SnakeIntent,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import { useMemo, type ReactNode } from 'react';
import { Dialog } from '../../shell/dialog.js';
import { focusBoard } from '../../shell/focus.js';
import { host } from '../../shell/host.js';
import { Switch } from '../../shell/switch.js';
import { useMessages } from '../../shell/use-messages.js';
import { Lawn } from './lawn.js';
import styles from './menu.module.css';
import { poseOf } from './poses.js';
import { Stars } from './stars.js';

interface MenuProps {
  readonly name: MenuName;
  readonly state: SnakeState;
  readonly send: (intent: SnakeIntent) => void;
}

function Item({ item, send }: Pick<MenuProps, 'send'> & { readonly item: MenuItem }): ReactNode {
  const { id, label, about, stars, intent } = item;
  const pose = useMemo(() => poseOf(id), [id]);
  function choose(): void {
    if (intent) send(intent);
    // A closed dialog gives the focus back to a button, which would keep Space from the game.
    if (intent?.type === 'start') setTimeout(focusBoard);
  }
  return (
    <button type="button" className={styles.item} disabled={!intent} onClick={choose}>
      {pose && (
        <span className={styles.picture}>
          <Lawn board={pose.round.board} tiles={pose.round.tiles} shows={pose} />
        </span>
      )}
      <strong>{label}</strong> {about && <span>{about}</span>}
      {stars !== undefined && <Stars count={stars} />}
    </button>
  );
}

/** A sheet of ways, gardens, rivals or ghosts, each of which starts with one tap. */
export function Menu({ name, state, send }: MenuProps): ReactNode {
  const t = useMessages(snakeMessages);
  const { title, items, note } = menuOf(name, state, t, host.now());
  return (
    <Dialog title={title} onClose={() => send({ type: 'show', sheet: null })}>
      {name === 'gardens' && (
        <Switch
          label={t('options.puzzle')}
          about={t('options.puzzle.about')}
          isOn={state.settings.puzzle}
          onChange={(puzzle) => send({ type: 'choose', changes: { puzzle } })}
        />
      )}
      <div className={styles.items} data-menu={name}>
        {items.map((item) => (
          <Item key={item.id} item={item} send={send} />
        ))}
      </div>
      {note && <p className={styles.note}>{note}</p>}
    </Dialog>
  );
}
