import { Link2, Lock } from 'lucide-react';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { CopyText } from '../../../shell/copy-text.js';
import { Dialog } from '../../../shell/dialog.js';
import { isLoopback, spacedCode } from '../../../shell/join-code.js';
import { QrCode } from '../../../shell/qr-code.js';
import { joinLink } from '../../addresses.js';
import parts from '../parts/parts.module.css';
import { useAddresses } from '../parts/use-addresses.js';
import { useWording } from '../parts/use-wording.js';
import styles from './invitation.module.css';

interface InvitationProps {
  readonly code: string;
  readonly isClosed: boolean;
}

/** The three ways to join: an address and a code to type, a QR code, and a link to send. */
export function Invitation({ code, isClosed }: InvitationProps): ReactNode {
  const { t } = useWording();
  const [isOpen, setIsOpen] = useState(false);
  const app = useAddresses()?.shared;
  if (isClosed) {
    return (
      <section className={styles.closed}>
        <Lock />
        <h2>{t('class.closed')}</h2>
      </section>
    );
  }
  if (!app) return <section className={styles.invitation} />;
  const link = joinLink(app, code);
  const address = joinLink(app).replace(/^https?:\/\//, '');
  return (
    <section className={styles.invitation} aria-label={t('join.title')}>
      <p className={styles.step}>{t('join.go')}</p>
      <p className={styles.address} style={{ '--length': address.length } as CSSProperties}>
        {address}
      </p>
      <p className={styles.step}>{t('join.type')}</p>
      <p className={styles.code} data-testid="join-code">
        {spacedCode(code)}
      </p>
      <div className={styles.qr}>
        <QrCode text={link} label={t('join.qr')} />
      </div>
      {isLoopback(link) && <p className={parts.note}>{t('join.loopback')}</p>}
      <Button onClick={() => setIsOpen(true)}>
        <Link2 />
        {t('join.link')}
      </Button>
      {isOpen && (
        <Dialog title={t('join.title')} onClose={() => setIsOpen(false)}>
          <CopyText label={t('join.link')} text={link} />
        </Dialog>
      )}
    </section>
  );
}
