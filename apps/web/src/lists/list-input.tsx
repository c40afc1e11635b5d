import type { Reading } from '@sprout-arcade/lists';
import { listMessages } from '@sprout-arcade/locales/lists';
import { FileText, Keyboard } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import field from '../shell/field.module.css';
import { FileButton } from '../shell/file-button.js';
import { useMessages } from '../shell/use-messages.js';
import { LayoutFields } from './layout-fields.js';
import { readListFile, type LayoutOptions, type ListKind, type ListSource } from './list-source.js';
import styles from './lists.module.css';
import { remarkText } from './remark-text.js';
import { TablePicker } from './table-picker.js';

interface ListInputProps {
  readonly kind: ListKind;
  /** What to type, as the label of the text box. */
  readonly label: string;
  /** A few lines to show while the box is empty. */
  readonly example?: string;
  readonly source: ListSource;
  /** What the reader for this kind made of the source. */
  readonly reading: Reading<unknown> | null;
  /** Whether to leave the reader's refusal to the caller, who shows it by the button that it disables. */
  readonly hidesRefusal?: boolean;
  readonly onChange: (source: ListSource) => void;
}

/** A typed list of plain lines is its own table, and showing it twice would only crowd the page. */
function needsTable({ file, options }: ListSource, reading: Reading<unknown>): boolean {
  if (reading.rows.length === reading.fixedRows) return false;
  const isPlain = reading.ok && reading.notes.length === 0 && options.headerRows === undefined;
  return file !== undefined || !isPlain || reading.rows.some(({ cells }) => cells.length > 1);
}

/** A list that is typed, pasted or read from a file, with the table and controls that settle it. */
export function ListInput(props: ListInputProps): ReactNode {
  const { kind, label, source, reading, hidesRefusal = false, onChange } = props;
  const t = useMessages(listMessages);
  const id = useId();
  const [unreadable, setUnreadable] = useState<{ name: string; over: ListSource }>();
  const isPastingCells = useRef(false);
  const { text, file, options } = source;

  function settle(changes: LayoutOptions): void {
    // What was said of one sheet's rows and columns does not hold for another.
    onChange({ ...source, options: 'sheet' in changes ? changes : { ...options, ...changes } });
  }

  function open(chosen: File): void {
    readListFile(chosen).then(
      (read) => onChange({ text, file: read, options: {} }),
      () => setUnreadable({ name: chosen.name, over: source }),
    );
  }

  function edit(next: string): void {
    const isCells = isPastingCells.current;
    isPastingCells.current = false;
    // Between a spreadsheet's cells are tabs, so a comma in one is part of its text.
    if (isCells) onChange({ text: next, options: { separator: 'tab' } });
    else onChange({ text: next, options: next === '' ? {} : options });
  }

  const refusal =
    reading?.ok === false && !hidesRefusal ? remarkText(reading.problem, t) : undefined;
  const failure =
    unreadable?.over === source ? t('list.unreadable', { name: unreadable.name }) : refusal;
  const notes = reading?.ok ? reading.notes : [];

  return (
    <>
      {file ? (
        <p className={styles.name}>{t('list.reading', { name: file.name })}</p>
      ) : (
        <div className={field.field}>
          <label htmlFor={id}>{label}</label>
          <textarea
            id={id}
            rows={6}
            value={text}
            placeholder={props.example}
            autoCapitalize="none"
            spellCheck={false}
            onPaste={({ clipboardData, currentTarget: box }) => {
              const replacesAll = box.selectionEnd - box.selectionStart === text.length;
              isPastingCells.current =
                replacesAll && clipboardData.getData('text/html').includes('<table');
            }}
            onChange={({ target }) => edit(target.value)}
          />
        </div>
      )}
      <p className={failure ? styles.fault : styles.notes} role="status">
        {failure ?? notes.map((note) => remarkText(note, t)).join(' ')}
      </p>
      {reading && needsTable(source, reading) && (
        <TablePicker kind={kind} reading={reading} options={options} onChange={settle} />
      )}
      {reading && <LayoutFields kind={kind} source={source} reading={reading} onChange={settle} />}
      <div className={styles.buttons}>
        <FileButton accept=".txt,.csv,.tsv,.json,.xlsx,text/*" onFiles={([chosen]) => open(chosen)}>
          <FileText />
          {t('list.file')}
        </FileButton>
        {file && (
          <Button onClick={() => onChange({ text, options: {} })}>
            <Keyboard />
            {t('list.type')}
          </Button>
        )}
      </div>
    </>
  );
}
