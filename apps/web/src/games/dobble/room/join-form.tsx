import { readRoomCode, type Role } from '@sprout-arcade/dobble-core/room';
import { PICTURE_SET_SIZES } from '@sprout-arcade/dobble-print';
import { roomMessages } from '@sprout-arcade/locales/room';
import { useState, type ReactNode } from 'react';
import { Button, LinkButton } from '../../../shell/button.js';
import { Panel } from '../../../shell/panel.js';
import { TextField } from '../../../shell/text-field.js';
import { spacedCode } from '../../../shell/join-code.js';
import { useMessages } from '../../../shell/use-messages.js';
import { firstSettings } from './control/settings.js';
import type { RoomIntent, RoomState } from './control/state.js';
import { problemText } from './drawing/wording.js';
import styles from './join-form.module.css';

interface JoinFormProps {
  readonly state: RoomState;
  /** The code in the page's address, or ''. */
  readonly invited: string;
  readonly dispatch: (intent: RoomIntent) => void;
}

/** Where a problem is shown: under the field that is at fault, or else above the form. */
function faultPlaceOf(
  problem: RoomState['problem'],
  hasCodeField: boolean,
): 'nickname' | 'code' | 'top' {
  if (problem === 'bad-nickname' || problem === 'nickname-taken') return 'nickname';
  return hasCodeField && (problem === 'bad-code' || problem === 'no-room') ? 'code' : 'top';
}

/** Asks for a nickname, and makes or joins a room. */
export function JoinForm({ state, invited, dispatch }: JoinFormProps): ReactNode {
  const t = useMessages(roomMessages);
  const [nickname, setNickname] = useState(state.nickname);
  const [typedCode, setTypedCode] = useState(invited);
  const code = readRoomCode(invited);
  const faults = state.problem && {
    [faultPlaceOf(state.problem, !code)]: problemText(state.problem, t),
  };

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
          <LinkButton to={{ search: '' }}>{t('entrance.local')}</LinkButton>
        )
      }
    >
      {faults?.top ? (
        <p key="notice" className={styles.notice} role="alert">
          {faults.top}
        </p>
      ) : (
        <p>{t('entrance.body')}</p>
      )}
      <div className={styles.forms}>
        <TextField
          label={t('entrance.nickname')}
          value={nickname}
          fault={faults?.nickname}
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
            fault={faults?.code}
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
