import { readList } from '@sprout-arcade/lists';
import { useMemo, type ReactNode } from 'react';
import { ListInput } from '../lists/list-input.js';
import { contentsOf, type ListSource } from '../lists/list-source.js';
import { Button } from '../shell/button.js';
import { Dialog } from '../shell/dialog.js';
import styles from './dialogs.module.css';
import fields from './fields.module.css';
import { useWording } from './use-wording.js';

interface WordsDialogProps {
  readonly source: ListSource;
  readonly onChange: (source: ListSource) => void;
  readonly onAdd: (words: string[]) => void;
  readonly onClose: () => void;
}

/** Enough to see whether the list was read as it was meant. */
const WORDS_SHOWN = 8;

/** Takes a list of words, and shows how it is read before they are added. */
export function WordsDialog({ source, onChange, onAdd, onClose }: WordsDialogProps): ReactNode {
  const { t } = useWording();
  const reading = useMemo(() => {
    const contents = contentsOf(source);
    return contents && readList(contents, source.options);
  }, [source]);
  const words = reading?.ok ? reading.items.map(({ text }) => text) : [];
  return (
    <Dialog title={t('words.title')} onClose={onClose}>
      <p className={fields.hint}>{t('words.about')}</p>
      <ListInput
        kind="list"
        label={t('words.label')}
        source={source}
        reading={reading}
        onChange={onChange}
      />
      {words.length > 0 && (
        <ul className={styles.words}>
          {words.slice(0, WORDS_SHOWN).map((word, at) => (
            <li key={at}>{word}</li>
          ))}
          {words.length > WORDS_SHOWN && <li>…</li>}
        </ul>
      )}
      <Button look="primary" disabled={words.length === 0} onClick={() => onAdd(words)}>
        {words.length > 0 ? t('words.add', { count: words.length }) : t('words.none')}
      </Button>
    </Dialog>
  );
}
