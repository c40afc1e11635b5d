import { LIMITS } from '@sprout-arcade/dobble-print/maker';
import { wordRows, type Maker } from '@sprout-arcade/maker';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Button } from '../shell/button.js';
import { Dialog } from '../shell/dialog.js';
import { useStore } from '../shell/use-store.js';
import { RowSample } from './add-rows.js';
import { incomingListOf } from './incoming-list.js';
import { useWording } from './use-wording.js';

/** Asks what to do with a list that another page has brought, if there is one. */
export function IncomingDialog({ maker }: { readonly maker: Maker }): ReactNode {
  const { t } = useWording();
  const location = useLocation();
  const navigate = useNavigate();
  const count = useStore(maker).draft.own.length;
  const list = incomingListOf(location.state);
  if (!list) return null;

  const rows = wordRows(list.rows);
  const title = Array.from(list.title).reduce(
    (start, next) => (start.length + next.length > LIMITS.wordLength ? start : start + next),
    '',
  );

  /** The list leaves the history, so that a reload does not ask again. */
  function close(then?: () => void): void {
    void navigate(location.pathname, { replace: true });
    then?.();
  }

  return (
    <Dialog title={t('incoming.title')} onClose={() => close()}>
      <RowSample rows={rows} />
      <p>{count > 0 ? t('incoming.replaces', { count }) : t('incoming.replaces-built-in')}</p>
      <Button look="primary" onClick={() => close(() => maker.startFrom(rows, title))}>
        {t(count > 0 ? 'incoming.replace' : 'incoming.make')}
      </Button>
      {count > 0 && (
        <Button onClick={() => close(() => maker.addRows(rows))}>{t('incoming.add')}</Button>
      )}
      <Button onClick={() => close()}>{t('job.cancel')}</Button>
    </Dialog>
  );
}
