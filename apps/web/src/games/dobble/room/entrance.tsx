import { readRoomCode, type Role } from '@sprout-arcade/dobble-core/room';
import { PICTURE_SET_SIZES } from '@sprout-arcade/dobble-print';
import {
  firstSettings,
  problemText,
  roomMessages,
  spacedCode,
  type RoomIntent,
  type RoomState,
} from '@sprout-arcade/play/dobble/room';
import { useState, type ReactNode } from 'react';
import { Button, LinkButton } from '../../../shell/button.js';
import { Panel } from '../../../shell/panel.js';
import { TextField } from '../../../shell/text-field.js';
import { useMessages } from '../../../shell/use-messages.js';
import styles from './room.module.css';

interface EntranceProps {
  readonly state: RoomState;
  /** The code in the page's address, or ''. */
  readonly invited: string;
  readonly dispatch: (intent: RoomIntent) => void;
}

function LocalLink(): ReactNode {
  const t = useMessages(roomMessages);
  return <LinkButton to={{ search: '' }}>{t('entrance.local')}</LinkButton>;
}

/** Asks for a nickname, and makes or joins a room. */
export function Entrance({ state, invited, dispatch }: EntranceProps): ReactNode {
  const t = useMessages(roomMessages);
  const [nickname, setNickname] = useState(state.nickname);
  const [typedCode, setTypedCode] = useState(invited);
  const code = readRoomCode(invited);
  const fault = problemText(state.problem, t) || undefined;
  const isCodeAtFault = !code && (state.problem === 'bad-code' || state.problem === 'no-room');

  const join = (role: Role): void =>
    dispatch({ type: 'join', code: code ?? typedCode, nickname, role });
  function create(): void {
    const settings = firstSettings({ set: 'classic', count: PICTURE_SET_SIZES.classic });
    dispatch({ type: 'create', nickname, settings });
  }

  return (
    <Panel
      title={code ? t('entrance.invited', { code: spacedCode(code) }) : t('entrance.title')}
      actions={
        code ? (
          <>
            <Button onClick={() => join('watcher')}>{t('entrance.watch')}</Button>
            <LinkButton to={{ search: '?room' }} onClick={() => setTypedCode('')}>
              {t('entrance.elsewhere')}
            </LinkButton>
          </>
        ) : (
          <LocalLink />
        )
      }
    >
      <p>{t('entrance.body')}</p>
      <div className={styles.forms}>
        <TextField
          label={t('entrance.nickname')}
          value={nickname}
          fault={isCodeAtFault ? undefined : fault}
          onChange={setNickname}
          onSubmit={code ? () => join('player') : create}
        >
          <Button look="primary" type="submit">
            {t(code ? 'entrance.join' : 'entrance.create')}
          </Button>
        </TextField>
        {!code && (
          <TextField
            label={t('entrance.code')}
            value={typedCode}
            fault={isCodeAtFault ? fault : undefined}
            onChange={setTypedCode}
            onSubmit={() => join('player')}
          >
            <Button type="submit">{t('entrance.join')}</Button>
          </TextField>
        )}
      </div>
    </Panel>
  );
}

/** Shown until a server answers. If none does, it says how to start one. */
export function NoServer({ state: { link, problem } }: Pick<EntranceProps, 'state'>): ReactNode {
  const t = useMessages(roomMessages);
  const isDown = link === 'down' && problem !== 'version';
  return (
    <Panel title={t(isDown ? 'link.none.title' : 'entrance.title')} actions={<LocalLink />}>
      <div className={styles.stack} aria-live="polite">
        {isDown ? (
          <>
            <p>{t('link.none.body')}</p>
            <code className={styles.command}>{t('link.none.command')}</code>
            <p>{t('link.none.then')}</p>
          </>
        ) : (
          <p>{problemText(problem, t) || t('link.connecting')}</p>
        )}
      </div>
    </Panel>
  );
}
