import { unmatchedSymbols } from '@sprout-arcade/dobble-core/symbols';
import { firstPack, type DeckSymbol, type Project } from '@sprout-arcade/dobble-print/maker';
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

function Names({ symbols }: { readonly symbols: readonly DeckSymbol[] }): ReactNode {
  return (
    <ul className={styles.names} tabIndex={0}>
      {symbols.map(({ name }) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
}

interface UnmatchedProps {
  readonly project: Project;
  readonly own: readonly DeckSymbol[];
}

/** Names the user's symbols that are on just one card of a pack, and so are never practised. */
export function Unmatched({ project, own }: UnmatchedProps): ReactNode {
  const { t } = useWording();
  const cards = firstPack(project).cards.map((card) => card.map(({ symbol }) => symbol));
  const names = new Set(unmatchedSymbols(cards).map((at) => project.symbols[at]?.name));
  const unmatched = own.filter(({ name }) => names.has(name));
  if (unmatched.length === 0) return null;
  return (
    <details className={fields.folded} open={unmatched.length <= GROUPS_SHOWN}>
      <summary>{t('deck.unmatched', { count: unmatched.length })}</summary>
      <Names symbols={unmatched} />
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
      <Names symbols={waiting} />
      <Button onClick={onDeal}>
        <RefreshCw />
        {t('deck.deal')}
      </Button>
    </div>
  );
}
