import { filledColumns, type Reading } from '@sprout-arcade/lists';
import { listMessages } from '@sprout-arcade/locales/lists';
import type { ReactNode } from 'react';
import { useMessages } from '../shell/use-messages.js';
import type { LayoutOptions, ListKind, ListSource } from './list-source.js';
import styles from './lists.module.css';
import { SelectField } from './select-field.js';

interface LayoutFieldsProps {
  readonly kind: ListKind;
  readonly source: ListSource;
  readonly reading: Reading<unknown>;
  readonly onChange: (changes: LayoutOptions) => void;
}

type Control = Exclude<keyof LayoutOptions, 'mayBeEmpty' | 'secondIsOptional'>;

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const MOST_COLUMNS = 100;
const SEPARATORS = ['comma', 'semicolon', 'tab', 'bar', 'colon', 'space', 'none'] as const;

/** The code pages that spreadsheets write, each with a sample of its letters to know it by. */
const ENCODINGS = new Map([
  ['windows-1252', 'é ñ ß'],
  ['macintosh', 'é ñ ß'],
  ['windows-1250', 'ł č ő'],
  ['windows-1251', 'ж я'],
  ['windows-1253', 'α ω'],
  ['windows-1254', 'ğ ş'],
  ['windows-1255', 'עברית'],
  ['windows-1256', 'عربي'],
  ['windows-1257', 'ā ų'],
  ['windows-1258', 'ơ đ'],
  ['windows-874', 'ไทย'],
  ['gbk', '简体'],
  ['big5', '繁體'],
  ['shift_jis', '日本語'],
  ['euc-kr', '한국어'],
  ['utf-16le', 'Unicode'],
]);

/** The controls that a reader's messages name. One that cannot matter to this source is left out. */
export function LayoutFields({ kind, source, reading, onChange }: LayoutFieldsProps): ReactNode {
  const t = useMessages(listMessages);
  const { file, options } = source;
  const sheets = file && 'sheets' in file.contents ? file.contents.sheets : undefined;
  const hasLoneLines = (reading.ok ? reading.notes : [reading.problem]).some(
    ({ code }) => code === 'maybe-continued' || code === 'kept-lone',
  );

  function select<Name extends Control>(
    name: Name,
    choices: readonly NonNullable<LayoutOptions[Name]>[],
    nameOf: (choice: NonNullable<LayoutOptions[Name]>) => string = String,
  ): ReactNode {
    const value = options[name];
    // A click in the table can choose what the list does not offer.
    const extra = value === undefined || choices.includes(value) ? [] : [value];
    const unset = t(name === 'sheet' ? 'list.choose' : 'list.auto');
    return (
      <SelectField
        label={t(`list.${name}`)}
        options={[undefined, ...choices, ...extra]}
        value={value}
        nameOf={(choice) => (choice === undefined ? unset : nameOf(choice))}
        onChange={(choice) => onChange({ [name]: choice })}
      />
    );
  }

  const columns = filledColumns(reading.rows.slice(0, MOST_COLUMNS)).slice(0, MOST_COLUMNS);
  return (
    <div className={styles.fields}>
      {sheets &&
        sheets.length > 1 &&
        select(
          'sheet',
          sheets.map(({ name }) => name),
        )}
      {file &&
        !sheets &&
        select(
          'encoding',
          [...ENCODINGS.keys()],
          (name) => `${name} (${ENCODINGS.get(name) ?? ''})`,
        )}
      {select('headerRows', COUNTS)}
      {kind === 'list' &&
        select('column', ['all', ...columns], (column) =>
          column === 'all' ? t('list.column.all') : String(column),
        )}
      {kind === 'deck' && select('labelColumns', COUNTS)}
      {kind === 'deck' && select('noteColumns', COUNTS)}
      {!sheets && select('separator', SEPARATORS, (name) => t(`separator.${name}`))}
      {(hasLoneLines || options.loneLines) &&
        select('loneLines', ['join', 'keep'], (name) => t(`list.loneLines.${name}`))}
    </div>
  );
}
