import type { DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import type { PrintPlan } from '@sprout-arcade/maker';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../shell/button.js';
import fields from './fields.module.css';
import styles from './steps.module.css';
import { useWording } from './use-wording.js';

/** More groups than this are folded away, as a times table has dozens. */
const GROUPS_SHOWN = 3;

/** Names the symbols that have a side alike, and so are never dealt together. */
export function Alike({ plan: { alike, symbols } }: { readonly plan: PrintPlan }): ReactNode {
  const { t } = useWording();
  if (alike.length === 0) return null;
  return (
    <details className={fields.folded} open={alike.length <= GROUPS_SHOWN}>
      <summary>{t('deck.alike', { count: alike.length })}</summary>
      <ul className={styles.names} tabIndex={0}>
        {alike.map((group) => (
          <li key={group.symbols.join()}>
            {group.symbols.map((at) => symbols[at]?.name).join(t('fault.comma'))}
          </li>
        ))}
      </ul>
    </details>
  );
}

interface WaitingProps {
  readonly waiting: readonly DeckSymbol[];
  readonly onDeal: () => void;
}

/** Names the user's symbols that are on no card, and offers the deal that has them. */
export function Waiting({ waiting, onDeal }: WaitingProps): ReactNode {
  const { t } = useWording();
  if (waiting.length === 0) return null;
  return (
    <div className={fields.group}>
      <h3>{t('deck.waiting', { count: waiting.length })}</h3>
      <ul className={styles.names} tabIndex={0}>
        {waiting.map(({ name }) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
      <Button onClick={onDeal}>
        <RefreshCw />
        {t('deck.deal')}
      </Button>
    </div>
  );
}
