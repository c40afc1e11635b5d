import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { host } from '../shell/host.js';
import {
  dismissWarning,
  isWarningDismissed,
  protectEarlierProgress,
  useIsAtRisk,
} from '../shell/persistence.js';
import { useMessages } from '../shell/use-messages.js';
import styles from './storage-warning.module.css';

/** Tells a player who has something to lose that the browser may erase it, until that is dismissed. */
export function StorageWarning({ onOpen }: { readonly onOpen: () => void }): ReactNode {
  const t = useMessages(arcadeMessages);
  const isAtRisk = useIsAtRisk();
  const [isDismissed, setDismissed] = useState(isWarningDismissed);

  useEffect(() => protectEarlierProgress(host), []);

  function dismiss(): void {
    dismissWarning();
    setDismissed(true);
  }

  if (!isAtRisk || isDismissed) return null;
  return (
    <aside className={styles.warning}>
      <p>{t('backup.risk')}</p>
      <Button onClick={onOpen}>{t('backup.keep')}</Button>
      <Button look="icon" aria-label={t('backup.dismiss')} onClick={dismiss}>
        <X />
      </Button>
    </aside>
  );
}
