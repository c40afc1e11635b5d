import { filledColumns, type Reading } from '@sprout-arcade/lists';
import { listMessages } from '@sprout-arcade/locales/lists';
import { Check } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useMessages } from '../shell/use-messages.js';
import type { LayoutOptions, ListKind } from './list-source.js';
import styles from './lists.module.css';
import { pickColumn, pickRow, shownLayout } from './pick.js';

interface TablePickerProps {
  readonly kind: ListKind;
  readonly reading: Reading<unknown>;
  readonly options: LayoutOptions;
  readonly onChange: (changes: LayoutOptions) => void;
}

/** Enough to find the header under any titles, and few enough to draw at each key. */
const ROWS_SHOWN = 20;
const COLUMNS_SHOWN = 30;

/** The top of a table as it was read, where the user clicks the header row and the columns. */
export function TablePicker({ kind, reading, options, onChange }: TablePickerProps): ReactNode {
  const t = useMessages(listMessages);
  const { fixedRows } = reading;
  const rows = useMemo(() => reading.rows.slice(reading.fixedRows), [reading]);
  const all = useMemo(() => filledColumns(rows), [rows]);
  const columns = all.slice(0, COLUMNS_SHOWN);
  const layout = shownLayout(kind, options, reading.ok ? reading.layout : undefined);
  const isHeader = (index: number): boolean => fixedRows + index < layout.headerRows;
  const isUsed = (column: number): boolean => layout.columns.includes(column);

  function mark(column: number): ReactNode {
    if (!isUsed(column)) return null;
    if (kind !== 'pairs') return <Check size={16} />;
    return <span className={styles.side}>{'AB'.charAt(layout.columns.indexOf(column))}</span>;
  }

  return (
    <div className={styles.picker}>
      <div className={styles.scroller}>
        <table aria-label={t('table.title')}>
          <thead>
            <tr>
              <th scope="col">{t('table.line')}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  <button
                    type="button"
                    aria-pressed={isUsed(column)}
                    onClick={() => onChange(pickColumn(kind, layout, column, all))}
                  >
                    {t('table.column', { number: column })}
                    {mark(column)}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, ROWS_SHOWN).map(({ line, cells }, index) => (
              <tr key={index} className={isHeader(index) ? styles.header : undefined}>
                <th scope="row">
                  <button
                    type="button"
                    aria-label={t('table.header', { line })}
                    aria-pressed={isHeader(index)}
                    onClick={() => onChange(pickRow(layout, fixedRows + index))}
                  >
                    {line}
                  </button>
                </th>
                {columns.map((column) => (
                  <td key={column} dir="auto" className={isUsed(column) ? styles.used : undefined}>
                    {cells[column - 1]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className={styles.hint}>
        {t(`table.hint.${kind}`)} {t('table.rest', { total: rows.length })}
      </p>
    </div>
  );
}
