import type { Reading } from '@sprout-arcade/lists';
import { FileText, Keyboard } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import field from '../shell/field.module.css';
import { FileButton } from '../shell/file-button.js';
import { SelectField } from './fields.js';
import fields from './fields.module.css';
import { readListFile, type ListSource } from './list-source.js';
import { useWording } from './use-wording.js';

interface ListInputProps {
  readonly kind: 'words' | 'mend';
  readonly source: ListSource;
  /** What a reader made of the source. */
  readonly reading: Reading<unknown> | null;
  readonly onChange: (source: ListSource) => void;
}

const COUNTS = [undefined, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const COLUMNS = [undefined, 'all', 1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
const SEPARATORS = [undefined, 'comma', 'semicolon', 'tab', 'bar', 'space', 'none'] as const;

/** A list that is typed, pasted or read from a file, with the controls that settle its layout. */
export function ListInput({ kind, source, reading, onChange }: ListInputProps): ReactNode {
  const { t, sayRemark } = useWording();
  const id = useId();
  const [unreadable, setUnreadable] = useState<{ name: string; over: ListSource }>();
  const { text, file, options } = source;
  const settle = (changes: ListSource['options']): void =>
    onChange({ ...source, options: { ...options, ...changes } });

  const refusal = reading?.ok === false ? sayRemark(reading.problem) : undefined;
  const failure =
    unreadable?.over === source ? t('list.unreadable', { name: unreadable.name }) : refusal;
  const notes = reading?.ok ? reading.notes : [];

  function open(chosen: File): void {
    readListFile(chosen).then(
      (read) => onChange({ text, file: read, options: {} }),
      () => setUnreadable({ name: chosen.name, over: source }),
    );
  }

  function nameOf(option: number | 'all' | undefined): string {
    if (option === undefined) return t('list.auto');
    return option === 'all' ? t('list.column.all') : String(option);
  }

  const countField = (name: 'headerRows' | 'labelColumns' | 'noteColumns'): ReactNode => (
    <SelectField
      label={t(`list.${name}`)}
      options={COUNTS}
      value={options[name]}
      nameOf={nameOf}
      onChange={(count) => settle({ [name]: count })}
    />
  );

  return (
    <>
      {file ? (
        <p>{t('list.reading', { name: file.name })}</p>
      ) : (
        <div className={field.field}>
          <label htmlFor={id}>{t(`${kind}.label`)}</label>
          <textarea
            id={id}
            rows={6}
            value={text}
            autoCapitalize="none"
            spellCheck={false}
            onChange={({ target }) => onChange({ ...source, text: target.value })}
          />
        </div>
      )}
      <p className={failure ? fields.fault : fields.notes} role="status">
        {failure ?? notes.map(sayRemark).join(' ')}
      </p>
      <div className={fields.buttons}>
        <FileButton accept=".txt,.csv,.tsv,.json,text/*" onFiles={([chosen]) => open(chosen)}>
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
      <div className={fields.columns}>
        {countField('headerRows')}
        {kind === 'mend' ? (
          <>
            {countField('labelColumns')}
            {countField('noteColumns')}
          </>
        ) : (
          <SelectField
            label={t('list.column')}
            options={COLUMNS}
            value={COLUMNS.find((column) => column === options.column)}
            nameOf={nameOf}
            onChange={(column) => settle({ column })}
          />
        )}
        <SelectField
          label={t('list.separator')}
          options={SEPARATORS}
          value={options.separator}
          nameOf={(name) => t(name ? `separator.${name}` : 'list.auto')}
          onChange={(separator) => settle({ separator })}
        />
      </div>
    </>
  );
}
