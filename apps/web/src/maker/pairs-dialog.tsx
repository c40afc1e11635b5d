import { readPairs } from '@sprout-arcade/lists';
import { wordRows } from '@sprout-arcade/maker';
import { useMemo, useState, type ReactNode } from 'react';
import { ListInput } from '../lists/list-input.js';
import { contentsOf } from '../lists/list-source.js';
import { Choice } from '../shell/choice.js';
import { Dialog } from '../shell/dialog.js';
import { AddRows } from './add-rows.js';
import fields from './fields.module.css';
import { NumberBonds, PictureNames, TimesTables } from './ready-sets.js';
import { useWording } from './use-wording.js';
import type { ListDialogProps } from './words-dialog.js';

const KINDS = ['list', 'times', 'bonds', 'names'] as const;

function OwnList({ source, onChange, onAdd }: ListDialogProps): ReactNode {
  const { t } = useWording();
  const reading = useMemo(() => {
    const contents = contentsOf(source);
    return contents && readPairs(contents, source.options);
  }, [source]);
  const pairs = reading?.ok ? reading.items.map(({ first, second }) => [first, second]) : [];
  return (
    <>
      <ListInput
        kind="pairs"
        label={t('pairs.label')}
        source={source}
        reading={reading}
        onChange={onChange}
      />
      <AddRows kind="pairs" rows={wordRows(pairs)} onAdd={onAdd} />
    </>
  );
}

/** Takes pairs from two columns, or from a ready set. */
export function PairsDialog(
  props: ListDialogProps & { readonly onAddSet: ListDialogProps['onAdd'] },
): ReactNode {
  const { t } = useWording();
  const [kind, setKind] = useState<(typeof KINDS)[number]>('list');
  return (
    <Dialog title={t('pairs.title')} onClose={props.onClose}>
      <Choice
        label={t('pairs.kind')}
        options={KINDS}
        value={kind}
        nameOf={(each) => t(`pairs.${each}`)}
        onChange={setKind}
      />
      <p className={fields.hint}>{t(`pairs.${kind}.about`)}</p>
      {kind === 'list' && <OwnList {...props} />}
      {kind === 'times' && <TimesTables onAdd={props.onAddSet} />}
      {kind === 'bonds' && <NumberBonds onAdd={props.onAddSet} />}
      {kind === 'names' && <PictureNames onAdd={props.onAddSet} />}
    </Dialog>
  );
}
