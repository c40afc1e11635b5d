import { alikeRows, rowKey, rowOf, type Maker, type Row } from '@sprout-arcade/maker';
import { Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { Dialog } from '../shell/dialog.js';
import { dropDraft, useDraft } from '../shell/use-draft.js';
import { useStore } from '../shell/use-store.js';
import dialogs from './dialogs.module.css';
import fields from './fields.module.css';
import { PICTURE_TYPES } from './symbols-step.js';
import { bothCells, TableRow } from './table-row.js';
import styles from './table.module.css';
import { useWording } from './use-wording.js';

interface TableDialogProps {
  readonly maker: Maker;
  /** The symbol to start at. */
  readonly name?: string | undefined;
  readonly onClose: () => void;
}

/** A symbol's name, or the number of a row that was added. */
type RowId = string | number;

/** The rows that were changed or added. One with no cells was removed. */
type Edits = ReadonlyMap<RowId, Row>;

const DRAFT = 'maker/table';

/** The user's symbols as a table. Edits wait here, even while it is closed, until they are saved. */
export function TableDialog({ maker, name, onClose }: TableDialogProps): ReactNode {
  const { t, sayNotice } = useWording();
  const { draft, notices } = useStore(maker);
  const isBusy = useStore(maker.jobs).some(({ kind }) => kind === 'words' || kind === 'pictures');
  const [edits, setEdits] = useDraft<Edits>(DRAFT, new Map());
  const [focused, setFocused] = useState<RowId | undefined>(name);
  const [earlierNotices] = useState(notices);
  const list = useRef<HTMLUListElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const target = useRef<{ id: RowId; side: number }>(null);

  const addedIds = [...edits.keys()].filter((id) => typeof id === 'number');
  const rows = [
    ...draft.own.map((symbol) => ({
      id: symbol.name,
      row: edits.get(symbol.name) ?? rowOf(symbol),
    })),
    ...addedIds.map((id) => ({ id, row: edits.get(id) ?? [] })),
  ].filter(({ row }) => row.length > 0);
  const alike = alikeRows(rows.map(({ row }) => row));
  const change = (id: RowId, row: Row): void => setEdits(new Map(edits).set(id, row));

  // A picture takes time to read, and typing goes on meanwhile.
  const latest = useRef({ rows, change });
  useEffect(() => void (latest.current = { rows, change }));
  useEffect(() => list.current?.querySelector<HTMLElement>('[data-focus]')?.focus(), [focused]);

  function takePicture(file: File, { id, side }: { id: RowId; side: number }): void {
    maker.readPicture(file, ({ name: fileName, picture }) => {
      const found = latest.current.rows.find((each) => each.id === id);
      if (!found) return;
      const cells = bothCells(found.row);
      const typed = cells[side]?.name.trim() ?? '';
      latest.current.change(id, cells.with(side, { name: typed || fileName, picture }));
    });
  }

  function finish(): void {
    dropDraft(DRAFT);
    onClose();
  }

  function save(): void {
    const changed = draft.own.flatMap(({ name: id }) => {
      const row = edits.get(id);
      return row ? [[id, row] as const] : [];
    });
    const added = addedIds.map((id) => edits.get(id) ?? []).filter((row) => rowKey(row) !== '');
    if (changed.length + added.length === 0) finish();
    else maker.editRows({ changed: new Map(changed), added }, finish);
  }

  const notice = notices === earlierNotices ? '' : notices.map(sayNotice).join(' ');
  return (
    <Dialog title={t('table.title')} onClose={onClose}>
      <p className={fields.hint}>{t('table.about')}</p>
      <ul ref={list} className={styles.table}>
        <li className={styles.head} aria-hidden>
          <span>{t('table.side.0')}</span>
          <span>{t('table.side.1')}</span>
        </li>
        {rows.map(({ id, row }, at) => (
          <TableRow
            key={JSON.stringify(id)}
            number={at + 1}
            row={row}
            alike={alike.get(at)}
            isFocused={id === focused}
            onChange={(next) => change(id, next)}
            onPicture={(side) => {
              target.current = { id, side };
              chooser.current?.click();
            }}
          />
        ))}
      </ul>
      <input
        ref={chooser}
        type="file"
        hidden
        accept={PICTURE_TYPES}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file && target.current) takePicture(file, target.current);
          currentTarget.value = '';
        }}
      />
      <Button
        onClick={() => {
          change(addedIds.length, bothCells([]));
          setFocused(addedIds.length);
        }}
      >
        <Plus />
        {t('table.add')}
      </Button>
      <div className={dialogs.foot}>
        {notice && (
          <p className={fields.fault} role="alert">
            {notice}
          </p>
        )}
        <div className={fields.buttons}>
          <Button onClick={finish}>{t('table.discard')}</Button>
          <Button look="primary" disabled={isBusy} onClick={save}>
            {t('table.save')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
