import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { TriangleAlert, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from './button.js';
import { storageProblem } from './host.js';
import styles from './storage-toast.module.css';
import { useMessages } from './use-messages.js';
import { useStore } from './use-store.js';

/** Tells the player of a storage problem. Once dismissed, the same words are not shown again. */
export function StorageToast(): ReactNode {
  const t = useMessages(arcadeMessages);
  const problem = useStore(storageProblem);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  if (!problem) return null;
  const text = t(`storage.${problem.code}`, { ...problem });
  if (dismissed.includes(text)) return null;
  return (
    <div className={styles.toast} role="alert">
      <TriangleAlert />
      <p>{text}</p>
      <Button
        look="icon"
        aria-label={t('bar.close')}
        onClick={() => setDismissed([...dismissed, text])}
      >
        <X />
      </Button>
    </div>
  );
}
