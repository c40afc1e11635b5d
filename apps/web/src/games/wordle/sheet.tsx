import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  coachTask,
  groupOf,
  isPlaying,
  shareText,
  type WordleController,
} from '@sprout-arcade/play/wordle';
import { lazy, Suspense, type ReactNode } from 'react';
import { CopyText } from '../../shell/copy-text.js';
import { Dialog } from '../../shell/dialog.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import { Archive } from './archive.js';
import { challengeLink } from './challenge-link.js';
import { ChallengeMaker } from './challenge-maker.js';
import { Modes } from './modes.js';
import { StatisticsSheet } from './statistics.js';

const Coach = lazy(() => import('./coach/coach.js'));

const TITLES = {
  modes: 'menu.title',
  archive: 'mode.archive',
  challenge: 'challenge.title',
  statistics: 'stats.title',
  share: 'share.action',
  helper: 'mode.helper',
  outside: 'mode.outside',
} as const;

/** One of the dialogs that can cover the board. */
export type SheetName = keyof typeof TITLES | 'coach';

interface SheetProps {
  readonly name: SheetName;
  readonly wordle: WordleController;
  readonly isHosted: boolean;
  readonly onOpen: (sheet: SheetName | null) => void;
}

/** The dialog that covers the board. */
export function Sheet({ name, wordle, isHosted, onOpen }: SheetProps): ReactNode {
  const t = useMessages(wordleMessages);
  const { mode, game, language, today } = useStore(wordle);
  const { colourBlind } = useStore(wordle.settings);
  const close = (): void => onOpen(null);
  const title = name === 'coach' ? (`key.${coachTask(game) ?? 'hint'}` as const) : TITLES[name];
  // Whoever is sent the result of a challenge can try it too.
  const link = mode.kind === 'challenge' ? `\n\n${challengeLink(mode)}` : '';

  return (
    <Dialog key={name} title={t(title)} onClose={close}>
      {name === 'modes' && <Modes wordle={wordle} isHosted={isHosted} onOpen={onOpen} />}
      {name === 'archive' && <Archive wordle={wordle} onChoose={close} />}
      {name === 'challenge' && <ChallengeMaker language={language} />}
      {name === 'statistics' && (
        <StatisticsSheet wordle={wordle} first={groupOf(game)} today={today} />
      )}
      {name === 'share' && game && !isPlaying(game) && (
        <CopyText label={t('share.about')} text={shareText(game, colourBlind, t) + link} />
      )}
      {(name === 'coach' || name === 'helper' || name === 'outside') && (
        <Suspense fallback={<p>{t('menu.loading')}</p>}>
          <Coach name={name} wordle={wordle} onOpen={onOpen} />
        </Suspense>
      )}
    </Dialog>
  );
}
