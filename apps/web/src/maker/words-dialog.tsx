import { readList, readPairs } from '@sprout-arcade/lists';
import { wordRows, type Row } from '@sprout-arcade/maker';
import { ArrowLeftRight } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { ListInput } from '../lists/list-input.js';
import { contentsOf, type ListSource } from '../lists/list-source.js';
import { Button } from '../shell/button.js';
import { Dialog } from '../shell/dialog.js';
import { AddRows } from './add-rows.js';
import fields from './fields.module.css';
import { useWording } from './use-wording.js';

/** What the dialogs for words and for pairs are given. */
export interface ListDialogProps {
  readonly source: ListSource;
  readonly onChange: (source: ListSource) => void;
  readonly onAdd: (rows: readonly Row[]) => void;
  readonly onClose: () => void;
}

/** Takes a list of words, and shows how it is read before they are added. */
export function WordsDialog(props: ListDialogProps & { readonly onPairs: () => void }): ReactNode {
  const { source, onChange, onAdd, onClose, onPairs } = props;
  const { t } = useWording();
  const [reading, pairs] = useMemo(() => {
    const contents = contentsOf(source);
    return contents
      ? [readList(contents, source.options), readPairs(contents, source.options)]
      : [];
  }, [source]);
  const rows = wordRows(reading?.ok ? reading.items.map(({ text }) => [text]) : []);
  // Two cells on one line are two words.
  const hasColumns = pairs?.ok
    ? pairs.items.length > 1
    : reading?.ok === false && reading.problem.code === 'many-columns';
  return (
    <Dialog title={t('words.title')} onClose={onClose}>
      <p className={fields.hint}>{t('words.about')}</p>
      <ListInput
        kind="list"
        label={t('words.label')}
        source={source}
        reading={reading ?? null}
        onChange={onChange}
      />
      <AddRows kind="words" rows={rows} onAdd={onAdd}>
        {hasColumns && (
          <Button look={reading?.ok ? 'plain' : 'primary'} onClick={onPairs}>
            <ArrowLeftRight />
            {t('words.as-pairs')}
          </Button>
        )}
      </AddRows>
    </Dialog>
  );
}
