import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Button } from './button.js';
import { reloadNewest, update } from './update.js';
import styles from './update-toast.module.css';
import { useMessages } from './use-messages.js';
import { useStore } from './use-store.js';

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload';
}

/** Offers a new release: at home, after a reload, or once another tab has taken it. Else a game goes on. */
export function UpdateToast(): ReactNode {
  const t = useMessages(arcadeMessages);
  const state = useStore(update);
  const { pathname } = useLocation();
  const [dismissed, setDismissed] = useState<typeof state>('none');

  useEffect(() => {
    // The next page's code is no longer there to be fetched.
    if (update.getState() === 'active') location.reload();
  }, [pathname]);

  if (state === 'none' || state === dismissed) return null;
  if (state === 'waiting' && pathname !== '/' && !wasReloaded()) return null;
  return (
    <aside className={styles.toast} aria-label={t('update.ready')}>
      <p role="alert">{t('update.ready')}</p>
      <Button look="primary" onClick={reloadNewest}>
        {t('update.action')}
      </Button>
      <Button look="icon" aria-label={t('bar.close')} onClick={() => setDismissed(state)}>
        <X />
      </Button>
    </aside>
  );
}
