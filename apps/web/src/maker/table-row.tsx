import type { Cell, Row } from '@sprout-arcade/maker';
import { ImagePlus, Trash2, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { SymbolArt } from './art.js';
import styles from './table.module.css';
import { useWording } from './use-wording.js';

interface TableRowProps {
  /** From 1. */
  readonly number: number;
  readonly row: Row;
  /** The side that it shares with another row. */
  readonly alike: string | undefined;
  readonly isFocused: boolean;
  readonly onChange: (row: Row) => void;
  readonly onPicture: (side: number) => void;
}

const BLANK: Cell = { name: '' };

/** A row with both its cells. */
export const bothCells = ([first = BLANK, second = BLANK]: Row): Row => [first, second];

function Thumbnail({ picture }: Pick<Cell, 'picture'>): ReactNode {
  // Typing a name must not draw the picture again.
  return <SymbolArt symbol={useMemo(() => ({ name: '', picture }), [picture])} />;
}

/** One symbol in the table: a text and perhaps a picture for each side. */
export function TableRow(props: TableRowProps): ReactNode {
  const { number, alike, onChange } = props;
  const { t } = useWording();
  const cells = bothCells(props.row);
  return (
    <li className={styles.row}>
      {cells.map(({ name, picture }, side) => {
        const cell = t('table.cell', {
          number,
          side: t(side === 0 ? 'table.side.0' : 'table.side.1'),
        });
        const label = t(picture ? 'table.drop-picture' : 'table.add-picture', { cell });
        return (
          <div key={side} className={styles.cell}>
            <input
              aria-label={cell}
              value={name}
              dir="auto"
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              data-focus={props.isFocused && side === 0 ? '' : undefined}
              onChange={({ target }) => onChange(cells.with(side, { name: target.value, picture }))}
            />
            <button
              type="button"
              aria-label={label}
              title={label}
              onClick={() =>
                picture ? onChange(cells.with(side, { name })) : props.onPicture(side)
              }
            >
              {picture && <Thumbnail picture={picture} />}
              {picture ? <X className={styles.cross} /> : <ImagePlus />}
            </button>
          </div>
        );
      })}
      <button type="button" aria-label={t('table.remove', { number })} onClick={() => onChange([])}>
        <Trash2 />
      </button>
      {alike !== undefined && <small>{t('table.alike', { text: alike })}</small>}
    </li>
  );
}
