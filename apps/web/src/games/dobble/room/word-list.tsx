import { ROOM_LIMITS } from '@sprout-arcade/dobble-core/room';
import {
  LIMITS,
  listMessages,
  readSymbols,
  type ListOptions,
  type Remark,
} from '@sprout-arcade/lists';
import { roomMessages } from '@sprout-arcade/play/dobble/room';
import { FileUp } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Choice } from '../../../shell/choice.js';
import field from '../../../shell/field.module.css';
import { FileButton } from '../../../shell/file-button.js';
import { useMessages } from '../../../shell/use-messages.js';
import styles from './room.module.css';

interface WordListProps {
  readonly words: readonly string[];
  /** Given no words while the list cannot be read. */
  readonly onChange: (words: readonly string[]) => void;
}

/** What is typed, or else a file, and the host's word on its layout. */
interface Source {
  readonly text: string;
  readonly file: { readonly name: string; readonly bytes: Uint8Array } | null;
  readonly layout: ListOptions;
}

const LAYOUTS = {
  headerRows: [undefined, 0, 1, 2, 3],
  column: [undefined, 1, 2, 3, 4, 'all'],
  separator: [undefined, 'space', 'none'],
} as const satisfies { [Name in keyof ListOptions]: readonly ListOptions[Name][] };

/** The host's own words: typed, pasted or chosen as a file. */
export function WordList({ words, onChange }: WordListProps): ReactNode {
  const t = useMessages(roomMessages);
  const tList = useMessages(listMessages);
  const id = useId();
  const [source, setSource] = useState<Source>({ text: words.join('\n'), file: null, layout: {} });
  const [remarks, setRemarks] = useState<readonly string[]>([]);
  const controls = {
    headerRows: t('words.headerRows'),
    column: t('words.column'),
    separator: t('words.separator'),
  };
  const isLayoutInQuestion =
    Object.keys(source.layout).length > 0 ||
    Object.values(controls).some((label) => remarks.some((remark) => remark.includes(label)));
  const say = ({ code, values }: Remark): string => tList(code, { ...values, ...controls });

  function read(next: Source): void {
    const reading = readSymbols(
      next.file?.bytes ?? new TextEncoder().encode(next.text),
      next.layout,
    );
    const entries = reading.ok ? reading.items : [];
    const used = entries.slice(0, ROOM_LIMITS.symbols);
    const long = used.find(({ text }) => text.length > ROOM_LIMITS.wordLength);
    setSource(next);
    setRemarks([
      ...(reading.ok ? reading.notes : [reading.problem]).map(say),
      ...(entries.length > used.length ? [t('words.cut', { limit: used.length })] : []),
      ...(long ? [t('words.tooLong', { ...long, limit: ROOM_LIMITS.wordLength })] : []),
    ]);
    onChange(long ? [] : used.map(({ text }) => text));
  }

  function open(file: File): void {
    // One byte over the limit is enough to be refused for it.
    file
      .slice(0, LIMITS.bytes + 1)
      .arrayBuffer()
      .then(
        (buffer) =>
          read({ ...source, file: { name: file.name, bytes: new Uint8Array(buffer) }, layout: {} }),
        () => setRemarks([t('words.unreadable')]),
      );
  }

  return (
    <div className={field.field}>
      <label htmlFor={id}>{t('words.label')}</label>
      <textarea
        id={id}
        rows={5}
        spellCheck={false}
        value={source.file ? words.join('\n') : source.text}
        onChange={({ target }) =>
          read({ text: target.value, file: null, layout: source.file ? {} : source.layout })
        }
      />
      <div className={field.row}>
        <p>
          {t('words.count', { count: words.length })}{' '}
          {source.file && t('words.from', { file: source.file.name })}
        </p>
        <FileButton accept=".txt,.csv,.tsv,.json" onFiles={([file]) => open(file)}>
          <FileUp />
          {t('words.file')}
        </FileButton>
      </div>
      <div className={styles.remarks} aria-live="polite">
        {remarks.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
      </div>
      <details className={styles.layout} open={isLayoutInQuestion}>
        <summary>{t('words.layout')}</summary>
        {(['headerRows', 'column', 'separator'] as const).map((name) => (
          <Choice<(typeof LAYOUTS)[typeof name][number]>
            key={name}
            label={controls[name]}
            options={LAYOUTS[name]}
            value={LAYOUTS[name].find((value) => value === source.layout[name])}
            nameOf={(value) =>
              typeof value === 'number' ? String(value) : t(`words.${value ?? 'auto'}`)
            }
            onChange={(value) => read({ ...source, layout: { ...source.layout, [name]: value } })}
          />
        ))}
      </details>
    </div>
  );
}
