import type { DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import {
  loadBuiltIns,
  withoutRepeats,
  type Draft,
  type Maker,
  type PrintPlan,
} from '@sprout-arcade/maker';
import { ImagePlus, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { Dialog } from '../shell/dialog.js';
import { FileButton } from '../shell/file-button.js';
import { Switch } from '../shell/switch.js';
import { TextField } from '../shell/text-field.js';
import { dropDraft, useDraft } from '../shell/use-draft.js';
import { SymbolArt } from './art.js';
import styles from './dialogs.module.css';
import fields from './fields.module.css';
import { SymbolGrid } from './symbol-grid.js';
import { PICTURE_TYPES } from './symbols-step.js';
import { useWording } from './use-wording.js';

interface SymbolDialogProps {
  readonly maker: Maker;
  readonly draft: Draft;
  readonly plan: PrintPlan;
  readonly symbol: DeckSymbol;
  readonly onClose: () => void;
}

/** Built-in pictures that are not in the deck: the rest of its own set, and then the largest set. */
function useSpares({ builtIns }: Draft, { symbols }: PrintPlan): DeckSymbol[] {
  const { language } = useWording();
  const [medley, setMedley] = useState<DeckSymbol[]>([]);
  // Without a network there is still the rest of the deck's own set.
  useEffect(() => void loadBuiltIns('medley', language).then(setMedley, console.error), [language]);
  return withoutRepeats(symbols, [...builtIns, ...medley]);
}

/** One symbol, to rename, pair, swap or remove. It closes on each of those, to show what came of it. */
export function SymbolDialog({
  maker,
  draft,
  plan,
  symbol,
  onClose,
}: SymbolDialogProps): ReactNode {
  const { t } = useWording();
  const { name, picture, word } = symbol;
  const [newName, setNewName] = useDraft(`symbol/${name}/name`, name);
  const [newWord, setNewWord] = useDraft(`symbol/${name}/word`, '');
  const spares = useSpares(draft, plan);

  function swap(next: DeckSymbol, hasWord: boolean): void {
    if (next.name === '') return;
    maker.swap(name, next, hasWord);
    for (const field of ['name', 'word']) dropDraft(`symbol/${name}/${field}`);
    onClose();
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <div className={styles.portrait}>
        <SymbolArt symbol={symbol} />
        <TextField
          label={t(picture ? 'symbol.name' : 'symbol.word')}
          value={newName}
          onChange={setNewName}
          onSubmit={() => swap({ name: newName.trim(), picture }, word !== undefined)}
        >
          <Button type="submit">{t('symbol.rename')}</Button>
        </TextField>
      </div>
      {picture && !draft.pair && (
        <Switch
          label={t('symbol.pair')}
          about={t('symbol.pair.about')}
          isOn={word !== undefined}
          onChange={(isOn) => swap({ name: newName.trim(), picture }, isOn)}
        />
      )}
      <div className={fields.buttons}>
        <FileButton
          accept={PICTURE_TYPES}
          onFiles={([file]) => {
            maker.swapForFile(name, file);
            onClose();
          }}
        >
          <ImagePlus />
          {t('symbol.for-picture')}
        </FileButton>
        <Button
          onClick={() => {
            maker.remove(name);
            onClose();
          }}
        >
          <Trash2 />
          {t('symbol.remove')}
        </Button>
      </div>
      {picture && (
        <TextField
          label={t('symbol.for-word')}
          value={newWord}
          onChange={setNewWord}
          onSubmit={() => swap({ name: newWord.trim() }, true)}
        >
          <Button type="submit">{t('symbol.swap')}</Button>
        </TextField>
      )}
      {spares.length > 0 && (
        <div className={fields.group}>
          <h3>{t('symbol.for-built-in')}</h3>
          <SymbolGrid symbols={spares} onChoose={(next) => swap(next, false)} />
        </div>
      )}
    </Dialog>
  );
}
