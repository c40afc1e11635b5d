import { reportReceipts } from '@sprout-arcade/lessons';
import { ClipboardPaste, House, Send } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { Dialog } from '../../../shell/dialog.js';
import { useStore } from '../../../shell/use-store.js';
import { homeworkRecords } from '../control/records.js';
import { library } from '../device.js';
import { Obstacle } from '../parts/obstacle.js';
import parts from '../parts/parts.module.css';
import { useWording } from '../parts/use-wording.js';
import { Results } from '../results/results.js';
import { HandOut } from './hand-out.js';
import styles from './homework.module.css';

/** Homework with no server: how to hand it out, and then the results of its receipts. */
export function HomeworkPage({ id }: { readonly id: string }): ReactNode {
  const { t } = useWording();
  const [isOpen, setIsOpen] = useState(false);
  const held = useStore(library.homework).get(id);
  const pupils = useMemo(() => (held ? reportReceipts(held.activity, held.receipts) : []), [held]);
  if (!held) return <Obstacle title={t('homework.none.title')} body={t('homework.none.body')} />;

  const handOut = <HandOut activity={held.activity} />;
  return (
    <Results
      id={id}
      activity={held.activity}
      pupils={pupils}
      records={homeworkRecords(library, id)}
      standing={t('standing.homework')}
      actions={
        pupils.length > 0 && (
          <>
            <Button onClick={() => setIsOpen(true)}>
              <Send />
              {t('handOut.title')}
            </Button>
            {isOpen && (
              <Dialog title={t('handOut.title')} onClose={() => setIsOpen(false)}>
                {handOut}
              </Dialog>
            )}
          </>
        )
      }
      empty={(paste) => (
        <div className={styles.steps}>
          <section className={parts.card}>
            <h3>
              <House />
              {t('handOut.title')}
            </h3>
            {handOut}
          </section>
          <section className={parts.card}>
            <h3>
              <ClipboardPaste />
              {t('receipts.collect')}
            </h3>
            <p className={parts.hint}>{t('receipts.later')}</p>
            <Button onClick={paste}>{t('receipts.title')}</Button>
          </section>
        </div>
      )}
    />
  );
}
