import { ROOM_LIMITS, type MemberView, type Role } from '@sprout-arcade/dobble-core/room';
import { roomMessages } from '@sprout-arcade/locales/room';
import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../shell/button.js';
import { Switch } from '../../../shell/switch.js';
import { useMessages } from '../../../shell/use-messages.js';
import { roomTable } from './control/display.js';
import { isWatcher } from './control/members.js';
import type { MemberProps } from './member-props.js';
import styles from './people.module.css';

const MOST = { player: ROOM_LIMITS.players, watcher: ROOM_LIMITS.watchers };

/** Who is in a room, with the host's controls and the way out. */
export function People({ display, id, dispatch }: MemberProps): ReactNode {
  const { view } = display;
  const t = useMessages(roomMessages);
  const isHost = id === view.hostId;
  const isWatching = isWatcher(view, id);
  const table = roomTable(display, id);
  const isRunning = table?.view.isOver === false;
  const isDealtIn = isRunning && table.local.length > 0;

  function row(member: MemberView): ReactNode {
    const label = t('people.remove', { name: member.nickname });
    return (
      <li key={member.id} data-away={!member.isPresent}>
        <bdi>{member.nickname}</bdi>
        {member.id === id && <span>{t('people.you')}</span>}
        {member.id === view.hostId && <span>{t('people.host')}</span>}
        {!member.isPresent && <span>{t('people.away')}</span>}
        {isHost && member.id !== id && (
          <Button
            look="icon"
            aria-label={label}
            title={label}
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
      <ButtonRow>
        {isHost && isRunning && (
          <Button onClick={() => dispatch({ type: 'lobby' })}>{t('people.stop')}</Button>
        )}
        {!isDealtIn && (
          <Button
            onClick={() => dispatch({ type: 'role', role: isWatching ? 'player' : 'watcher' })}
          >
            {t(isWatching ? 'lobby.play' : 'lobby.watch')}
          </Button>
        )}
        <Button onClick={() => dispatch({ type: 'leave' })}>{t('lobby.leave')}</Button>
      </ButtonRow>
    </div>
  );
}
