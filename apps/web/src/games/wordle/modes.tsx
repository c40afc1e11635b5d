import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  GAME_LANGUAGES,
  inLanguage,
  MENU_MODES,
  pathOf,
  type ModeChoice,
  type WordleController,
} from '@sprout-arcade/play/wordle';
import { WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import {
  CalendarDays,
  ClipboardCheck,
  Columns2,
  GraduationCap,
  Grid2x2,
  Lightbulb,
  Puzzle,
  Rabbit,
  Send,
  Sprout,
  Sun,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import { LanguageChoice } from './language-choice.js';
import styles from './modes.module.css';

type EntryName = ModeChoice['kind'] | 'archive' | 'helper' | 'outside';

/** A mode with no icon of its own shows a jigsaw piece. */
const ICONS: Partial<Record<EntryName, LucideIcon>> = {
  class: GraduationCap,
  daily: Sun,
  practice: Sprout,
  double: Columns2,
  quad: Grid2x2,
  evasive: Rabbit,
  archive: CalendarDays,
  challenge: Send,
  helper: Lightbulb,
  outside: ClipboardCheck,
};

interface ModesProps {
  readonly wordle: WordleController;
  readonly isHosted: boolean;
  readonly onOpen: (sheet: 'archive' | 'challenge' | 'helper' | 'outside' | null) => void;
}

/** Every way to play, and the language to play in. */
export function Modes({ wordle, isHosted, onOpen }: ModesProps): ReactNode {
  const t = useMessages(wordleMessages);
  const state = useStore(wordle);
  const modes: readonly ModeChoice[] = isHosted ? [{ kind: 'class' }, ...MENU_MODES] : MENU_MODES;

  function label(name: EntryName): ReactNode {
    const Icon = ICONS[name] ?? Puzzle;
    return (
      <>
        <Icon />
        <strong>{t(`mode.${name}`)}</strong> <span>{t(`about.${name}`)}</span>
      </>
    );
  }

  function link(mode: ModeChoice, className: string | undefined, content: ReactNode): ReactNode {
    const to = pathOf(inLanguage(mode, state));
    const isCurrent = to === pathOf(inLanguage(state.mode, state));
    return (
      <Link
        key={to}
        className={className}
        to={to}
        aria-current={isCurrent}
        onClick={() => onOpen(null)}
      >
        {content}
      </Link>
    );
  }

  return (
    <>
      <LanguageChoice
        label={t('menu.language')}
        options={GAME_LANGUAGES}
        value={state.language}
        onChange={wordle.chooseLanguage}
      />
      <ul className={styles.modes}>
        {modes.map((mode) => (
          <li key={mode.kind}>
            {link(mode, styles.mode, label(mode.kind))}
            {mode.kind === 'practice' && (
              <div className={styles.lengths}>
                {WORD_LENGTHS.map((length) =>
                  link(
                    { ...mode, length },
                    styles.length,
                    <>
                      <span aria-hidden>{length}</span>
                      <span className="visually-hidden">{t('menu.letters', { length })}</span>
                    </>,
                  ),
                )}
              </div>
            )}
          </li>
        ))}
        {(['archive', 'challenge', 'helper', 'outside'] as const).map((sheet) => (
          <li key={sheet}>
            <button type="button" className={styles.mode} onClick={() => onOpen(sheet)}>
              {label(sheet)}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
