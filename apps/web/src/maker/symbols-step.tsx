import { PICTURE_SET_IDS, type PictureSetId } from '@sprout-arcade/dobble-print';
import { LIMITS } from '@sprout-arcade/dobble-print/maker';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { areAllNamed, type Draft, type Maker, type PrintPlan } from '@sprout-arcade/maker';
import {
  ArrowLeftRight,
  CaseSensitive,
  FolderOpen,
  ImagePlus,
  Pencil,
  Trash2,
  Type,
} from 'lucide-react';
import { startTransition, useOptimistic, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { Choice } from '../shell/choice.js';
import { FileButton } from '../shell/file-button.js';
import { Switch } from '../shell/switch.js';
import { useMessages } from '../shell/use-messages.js';
import { useStore } from '../shell/use-store.js';
import fields from './fields.module.css';
import styles from './steps.module.css';
import { useWording } from './use-wording.js';

/** What a picture chooser offers. */
export const PICTURE_TYPES = 'image/*,.svgz';

interface SymbolsStepProps {
  readonly maker: Maker;
  readonly draft: Draft;
  readonly plan: PrintPlan;
  readonly onOpen: (dialog: 'words' | 'pairs' | 'table') => void;
}

/** A chooser also gives what is in subfolders, which a drop and the command pass over. */
const isAtTop = (file: File): boolean => file.webkitRelativePath.split('/').length <= 2;

/** The user's own pictures and words, and the built-in ones. */
export function SymbolsStep({ maker, draft, plan, onOpen }: SymbolsStepProps): ReactNode {
  const { t } = useWording();
  const game = useMessages(dobbleMessages);
  const font = useStore(maker.font);
  const count = draft.own.length;
  const isFull = draft.fill && plan.symbols.length === count && plan.offer?.symbolsLacking === 0;
  // A set takes time to load, and its button must follow the tap or the arrow key at once.
  const [chosenSet, showSet] = useOptimistic(draft.set);

  function chooseSet(set: PictureSetId): void {
    startTransition(async () => {
      showSet(set);
      await maker.chooseSet(set);
    });
  }

  return (
    <section className={styles.step}>
      <h2>{t('symbols.title')}</h2>
      <div className={styles.tray}>
        <p>{count > 0 ? t('symbols.own', { count }) : t('symbols.invite')}</p>
        <div className={fields.buttons}>
          <FileButton accept={PICTURE_TYPES} multiple onFiles={maker.addPictures}>
            <ImagePlus />
            {t('symbols.pictures')}
          </FileButton>
          <FileButton
            accept=""
            folder
            onFiles={(files) => maker.addPictures(files.filter(isAtTop))}
          >
            <FolderOpen />
            {t('symbols.folder')}
          </FileButton>
          <Button onClick={() => onOpen('words')}>
            <Type />
            {t('symbols.words')}
          </Button>
          <Button onClick={() => onOpen('pairs')}>
            <ArrowLeftRight />
            {t('symbols.pairs')}
          </Button>
          <FileButton
            accept=".ttf,.otf,.ttc,.woff,.woff2"
            onFiles={([file]) => maker.chooseFont(file)}
          >
            <CaseSensitive />
            {t('symbols.font')}
          </FileButton>
          {font && (
            <Button onClick={() => maker.chooseFont(null)}>{t('symbols.font.reset')}</Button>
          )}
          {count > 0 && (
            <Button onClick={() => onOpen('table')}>
              <Pencil />
              {t('symbols.edit')}
            </Button>
          )}
          {count > 0 && (
            <Button onClick={maker.removeOwn}>
              <Trash2 />
              {t('symbols.clear')}
            </Button>
          )}
        </div>
        {font && <p className={fields.hint}>{t('symbols.font.chosen', { name: font.name })}</p>}
        <p className={fields.hint}>
          {t('symbols.limits', {
            megabytes: LIMITS.pictureBytes / 1e6,
            megapixels: LIMITS.picturePixels / 1e6,
            symbols: LIMITS.symbols,
          })}
        </p>
      </div>
      {count > 0 && (
        <Switch
          label={t('symbols.fill')}
          about={t(isFull ? 'symbols.fill.needless' : 'symbols.fill.about')}
          isOn={draft.fill}
          onChange={maker.chooseFill}
        />
      )}
      {(count === 0 || draft.fill) && (
        <Choice
          label={t('symbols.set')}
          options={PICTURE_SET_IDS}
          value={chosenSet}
          nameOf={(set) => game(`deck.${set}`)}
          onChange={chooseSet}
        />
      )}
      {plan.symbols.some(({ picture }) => picture) && (
        <Switch
          label={t('symbols.pair')}
          about={t('symbols.pair.about')}
          isOn={draft.pair || areAllNamed(plan.symbols)}
          onChange={maker.choosePairing}
        />
      )}
    </section>
  );
}
