import { roomMessages } from '@sprout-arcade/locales/room';
import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { CopyText } from '../../../shell/copy-text.js';
import { useMessages } from '../../../shell/use-messages.js';
import { spacedCode } from './drawing/wording.js';
import styles from './invitation.module.css';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function QrCode({ text, label }: { readonly text: string; readonly label: string }): ReactNode {
  const { data, size } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg className={styles.qr} role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join('')} />
    </svg>
  );
}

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
      {LOOPBACK.test(location.hostname) && <p className={styles.warning}>{t('lobby.loopback')}</p>}
    </section>
  );
}
