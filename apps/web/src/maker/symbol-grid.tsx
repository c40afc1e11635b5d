import type { DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import type { ReactNode } from 'react';
import { SymbolArt } from './art.js';
import styles from './preview.module.css';

interface SymbolGridProps {
  readonly symbols: readonly DeckSymbol[];
  readonly remarkOn?: (symbol: DeckSymbol) => string | undefined;
  readonly onChoose: (symbol: DeckSymbol) => void;
}

/** Symbols as buttons, each over its name. */
export function SymbolGrid({ symbols, remarkOn, onChoose }: SymbolGridProps): ReactNode {
  return (
    <ul className={styles.symbols}>
      {symbols.map((symbol) => (
        <li key={symbol.name}>
          <button type="button" onClick={() => onChoose(symbol)}>
            <SymbolArt symbol={symbol} />
            <span className={styles.name}>{symbol.name}</span> <small>{remarkOn?.(symbol)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
