import { ROOM_LIMITS, type MemberView, type Role } from '@sprout-arcade/dobble-core/room';
import { roomMessages, roomSeating, type RoomIntent } from '@sprout-arcade/play/dobble/room';
import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { Switch } from '../../../shell/switch.js';
import { useMessages } from '../../../shell/use-messages.js';
import type { Inside } from './inside.js';
import styles from './lobby.module.css';

const MOST = { player: ROOM_LIMITS.players, watcher: ROOM_LIMITS.watchers };

interface PeopleProps extends Inside {
  /** Called after a button that changes the screen behind. */
  readonly onDone?: () => void;
}

/** Who is in a room, with the host's controls and the way out. */
export function People({ sight: { view }, id, dispatch, onDone }: PeopleProps): ReactNode {
  const t = useMessages(roomMessages);
  const isHost = id === view.hostId;
  const isWatcher = view.members.some((member) => member.id === id && member.role === 'watcher');
  const isRunning = view.game?.table.isOver === false;
  const isDealtIn = isRunning && roomSeating(view, id).local.length > 0;

  function finish(intent: RoomIntent): void {
    dispatch(intent);
    onDone?.();
  }

  function row(member: MemberView): ReactNode {
    const remove = t('people.remove', { name: member.nickname });
    return (
      <li key={member.id} data-away={!member.isPresent}>
        <bdi>{member.nickname}</bdi>
        {member.id === id && <span>{t('people.you')}</span>}
        {member.id === view.hostId && <span>{t('people.host')}</span>}
        {!member.isPresent && <span>{t('people.away')}</span>}
        {isHost && member.id !== id && (
          <Button
            look="icon"
            aria-label={remove}
            title={remove}
            onClick={() => dispatch({ type: 'remove', id: member.id })}
          >
            <UserMinus />
          </Button>
        )}
      </li>
    );
  }

  function list(role: Role): ReactNode {
    const members = view.members.filter((member) => member.role === role);
    const title = t(`people.${role}`, { count: members.length, most: MOST[role] });
    if (role === 'watcher' && members.length === 0) return null;
    return (
      <>
        <h3>{title}</h3>
        <ul className={styles.members} aria-label={title}>
          {members.map(row)}
        </ul>
      </>
    );
  }

  return (
    <div className={styles.people}>
      {list('player')}
      {list('watcher')}
      {isHost && (
        <Switch
          label={t('people.lock')}
          about={t('people.lockAbout')}
          isOn={view.isLocked}
          onChange={(isLocked) => dispatch({ type: 'lock', isLocked })}
        />
      )}
      <div className={styles.buttons}>
        {isHost && isRunning && (
          <Button onClick={() => finish({ type: 'lobby' })}>{t('people.stop')}</Button>
        )}
        {!isDealtIn && (
          <Button
            onClick={() => dispatch({ type: 'role', role: isWatcher ? 'player' : 'watcher' })}
          >
            {t(isWatcher ? 'lobby.play' : 'lobby.watch')}
          </Button>
        )}
        <Button onClick={() => finish({ type: 'leave' })}>{t('lobby.leave')}</Button>
      </div>
    </div>
  );
}
