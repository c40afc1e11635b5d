import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { outcomeText, type TableState } from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './board.module.css';
import { Drawing } from './card.js';
import type { TableContext } from './table-context.js';
import { playerCardsText } from './player-cards-text.js';
import { Table } from './table.js';
import type { Faces } from './use-faces.js';

interface BoardProps extends Pick<TableContext, 'dispatch'> {
  /** Null while no cards lie face up. */
  readonly table: TableState | null;
  readonly faces: Faces;
  /** What stands above the table. */
  readonly children: ReactNode;
}

const UNKNOWN = [{ text: '?' }] as const;

/** The latest claim for all to see, and each player's cards for a screen reader. */
function Commentary({ context }: { readonly context: TableContext }): ReactNode {
  const t = useMessages(dobbleMessages);
  const { outcome, sidesOf } = context;
  const found = outcome?.verdict === 'right' ? sidesOf(outcome.symbol) : [];
  const pair = found.length > 1 ? found : [];
  return (
    <>
      <p className={pair.length > 0 ? styles.found : undefined}>
        {pair.map(
          ({ picture, svg, pixels }, at) =>
            picture && <Drawing key={at} svg={svg} pixels={pixels} />,
        )}
        {outcomeText(context, sidesOf, t) || t(`rule.${context.view.way}`)}
      </p>
      {context.local.map((seat) => (
        <p key={seat} className="visually-hidden">
          {playerCardsText(context, seat, sidesOf, t)}
        </p>
      ))}
    </>
  );
}

/** A game in play. Keep it mounted between games, since a live region announces only changes. */
export function Board({ table, faces, dispatch, children }: BoardProps): ReactNode {
  const t = useMessages(dobbleMessages);
  const tArcade = useMessages(arcadeMessages);
  const context = table &&
    typeof faces === 'object' && {
      ...table,
      dispatch,
      sidesOf: (symbol: number) => faces.symbols[symbol] ?? UNKNOWN,
      symbols: faces.symbols,
    };
  return (
    <div
      className={table ? styles.board : 'visually-hidden'}
      data-shared={table ? table.local.length > 1 : undefined}
    >
      {context && children}
      {context && <Table context={context} />}
      {table && !context && (
        <p className={styles.waiting} role="alert">
          {faces === 'failed' ? t('table.failed') : tArcade('arcade.loading')}
        </p>
      )}
      <div className={styles.caption} aria-live="polite">
        {context && <Commentary context={context} />}
      </div>
    </div>
  );
}
