import type { Maker } from '@sprout-arcade/maker';
import { TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { useStore } from '../shell/use-store.js';
import styles from './notices.module.css';
import { useWording } from './use-wording.js';

/** What went wrong or was left out, until it is dismissed. It stays in sight, as the preview may not. */
export function Notices({ maker }: { readonly maker: Maker }): ReactNode {
  const { t, sayNotice } = useWording();
  const state = useStore(maker);
  const notices = state.fault ? [state.fault, ...state.notices] : state.notices;
  if (notices.length === 0) return null;
  return (
    <div className={styles.notices} role="alert">
      <TriangleAlert />
      <ul tabIndex={0} aria-label={t('notice.title')}>
        {notices.map((notice, at) => (
          <li key={at}>{sayNotice(notice)}</li>
        ))}
      </ul>
      <Button look="icon" aria-label={t('notice.dismiss')} onClick={maker.dismiss}>
        <X />
      </Button>
    </div>
  );
}
