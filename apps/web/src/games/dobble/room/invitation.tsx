import { roomMessages } from '@sprout-arcade/locales/room';
import type { ReactNode } from 'react';
import { CopyText } from '../../../shell/copy-text.js';
import { isLoopback, spacedCode } from '../../../shell/join-code.js';
import { QrCode } from '../../../shell/qr-code.js';
import { useMessages } from '../../../shell/use-messages.js';
import styles from './invitation.module.css';

/** The three ways to share a room: its code, its QR code and its link. */
export function Invitation({ code }: { readonly code: string }): ReactNode {
  const t = useMessages(roomMessages);
  const link = new URL(`?room=${code}`, location.href).href;
  return (
    <section>
      <div className={styles.codes}>
        <div>
          <h2>{t('lobby.code')}</h2>
          <p className={styles.code}>{spacedCode(code)}</p>
        </div>
        <QrCode text={link} label={t('lobby.qr')} />
      </div>
      <CopyText label={t('lobby.link')} text={link} />
      {isLoopback(link) && <p className={styles.warning}>{t('lobby.loopback')}</p>}
    </section>
  );
}
