import { roomMessages } from '@sprout-arcade/locales/room';
import type { ReactNode } from 'react';
import { LinkButton } from '../../../shell/button.js';
import { Panel } from '../../../shell/panel.js';
import { useMessages } from '../../../shell/use-messages.js';
import type { RoomState } from './control/state.js';
import { problemText } from './drawing/wording.js';
import styles from './no-server.module.css';

/** Shown until a server answers. If none does, it says how to start one. */
export function NoServer({ state: { status, problem } }: { readonly state: RoomState }): ReactNode {
  const t = useMessages(roomMessages);
  const isDown = status === 'down' && problem !== 'version';
  return (
    <Panel
      title={t(isDown ? 'link.none.title' : 'entrance.title')}
      actions={<LinkButton to={{ search: '' }}>{t('entrance.local')}</LinkButton>}
    >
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
