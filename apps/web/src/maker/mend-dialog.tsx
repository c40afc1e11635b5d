import type { Completion } from '@sprout-arcade/dobble-core';
import { readDeck, writeDeckFile } from '@sprout-arcade/lists';
import { describeMending, type Mending } from '@sprout-arcade/maker/mend';
import { Download } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { ListInput } from '../lists/list-input.js';
import { contentsOf, type ListSource } from '../lists/list-source.js';
import { Button } from '../shell/button.js';
import { Dialog } from '../shell/dialog.js';
import { download } from '../shell/download.js';
import styles from './dialogs.module.css';
import fields from './fields.module.css';
import { makerHost } from './host.js';
import { useWording } from './use-wording.js';

interface MendDialogProps {
  readonly source: ListSource;
  readonly onChange: (source: ListSource) => void;
  readonly onClose: () => void;
}

/** A search for lost cards. Its outcome is shown only until `source` is edited. */
interface Search {
  readonly source: ListSource;
  readonly outcome: Completion<string> | 'working' | 'failed';
}

function Result({
  mending: { missing, message, problems },
}: {
  readonly mending: Mending;
}): ReactNode {
  const { t } = useWording();
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => result.current?.focus(), []);
  return (
    <div ref={result} className={styles.result} tabIndex={-1}>
      <h3 className={missing ? undefined : fields.fault}>{message}</h3>
      {problems.map((problem, at) => (
        <p key={at}>{problem.message}</p>
      ))}
      {missing?.map((card, at) => (
        <ul key={at} className={styles.lost} aria-label={t('card.title', { number: at + 1 })}>
          {card.map((symbol) => (
            <li key={symbol}>{symbol}</li>
          ))}
        </ul>
      ))}
      {missing && missing.length > 0 && (
        <Button
          onClick={() => download('missing-cards.csv', writeDeckFile(missing, 'csv'), 'text/csv')}
        >
          <Download />
          {t('mend.save')}
        </Button>
      )}
    </div>
  );
}

/** Rebuilds the cards lost from a deck that is typed in. */
export function MendDialog({ source, onChange, onClose }: MendDialogProps): ReactNode {
  const { t } = useWording();
  const [search, setSearch] = useState<Search>();
  const reading = useMemo(() => {
    const contents = contentsOf(source);
    return contents && readDeck(contents, source.options);
  }, [source]);
  const outcome = search?.source === source ? search.outcome : undefined;
  const isWorking = outcome === 'working';

  useEffect(() => {
    if (!isWorking || !reading?.ok) return;
    const control = new AbortController();
    const cards = reading.items.map(({ symbols }) => symbols);
    makerHost.runTask('mend', cards, { signal: control.signal }).then(
      (completion) => setSearch({ source, outcome: completion }),
      () => {
        if (!control.signal.aborted) setSearch({ source, outcome: 'failed' });
      },
    );
    return () => control.abort();
  }, [isWorking, reading, source]);

  return (
    <Dialog title={t('mend.title')} onClose={onClose}>
      <p className={fields.hint}>{t('mend.about')}</p>
      <ListInput
        kind="deck"
        label={t('mend.label')}
        source={source}
        reading={reading}
        onChange={onChange}
      />
      <Button
        look="primary"
        disabled={!reading?.ok}
        onClick={() => setSearch(isWorking ? undefined : { source, outcome: 'working' })}
      >
        {t(isWorking ? 'mend.stop' : 'mend.start')}
      </Button>
      {outcome === 'failed' && (
        <p className={fields.fault} role="alert">
          {t('notice.failed')}
        </p>
      )}
      {typeof outcome === 'object' && reading?.ok && (
        <Result mending={describeMending(outcome, reading.items, t)} />
      )}
    </Dialog>
  );
}
