import { blankedClue, makeActivity, type WordList } from '@sprout-arcade/lessons';
import { Combine, SpellCheck } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Switch } from '../../../shell/switch.js';
import { useStore } from '../../../shell/use-store.js';
import { spellingOf } from '../control/lists.js';
import { library } from '../device.js';
import parts from '../parts/parts.module.css';
import { useWording } from '../parts/use-wording.js';
import type { StoredList } from '../storage/formats.js';
import { LanguageField } from './language-field.js';
import { PlayButtons } from './play-buttons.js';
import { PrintCard } from './print-card.js';
import { problemText } from './problem-text.js';
import { ServerNote } from './server-note.js';

interface ActivitiesProps {
  readonly stored: StoredList;
  /** Its words, or null while they cannot be used. */
  readonly list: WordList | null;
  readonly onChange: (changes: Partial<StoredList>) => void;
}

/** The three things that a list gives. */
export function Activities({ stored, list, onChange }: ActivitiesProps): ReactNode {
  const { t, language: shownLanguage } = useWording();
  const { startsTogether = true } = useStore(library.settings);
  const { isReadAloud, ignoresAccents } = stored;
  // The device's own tag has the region, which chooses between accents of one language.
  const usual = navigator.languages.find((tag) => tag.startsWith(shownLanguage.slice(0, 2)));
  const language = stored.language ?? usual ?? shownLanguage;
  const match = useMemo(() => list && makeActivity({ ...list, kind: 'match' }), [list]);
  const unclued = list?.words.filter(({ clue }) => clue === '').length ?? 0;
  const blanked = list?.words.find((entry) => blankedClue(entry) !== entry.clue);
  const languageField = (
    <LanguageField
      language={language}
      sample={isReadAloud ? list?.words[0]?.word : undefined}
      onChange={(chosen) => onChange({ language: chosen })}
    />
  );

  function matchNote(): string | null {
    if (match && 'problem' in match) return problemText(match.problem, [], t);
    return unclued > 0 ? t('match.leftOut', { count: unclued }) : null;
  }

  return (
    <>
      <ServerNote />
      <section className={parts.card} aria-label={t('spell.name')}>
        <h2>
          <SpellCheck />
          {t('spell.name')}
        </h2>
        <p className={parts.hint}>{t('spell.about')}</p>
        {blanked && (
          <p className={parts.hint}>{t('spell.blanked', { clue: blankedClue(blanked) })}</p>
        )}
        <Switch
          label={t('voice.label')}
          about={t('voice.about')}
          isOn={isReadAloud}
          onChange={(isOn) => onChange({ isReadAloud: isOn, language })}
        />
        {isReadAloud && languageField}
        {unclued > 0 && (
          <p className={parts.note}>
            {isReadAloud ? t('spell.unheard') : t('spell.guessed', { count: unclued })}
          </p>
        )}
        <PlayButtons
          activity={list && { ...list, kind: 'spell', ...spellingOf(stored, language) }}
          startsTogether={startsTogether}
        />
      </section>
      <section className={parts.card} aria-label={t('match.name')}>
        <h2>
          <Combine />
          {t('match.name')}
        </h2>
        <p className={parts.hint}>
          {t('match.about')} <strong>{matchNote()}</strong>
        </p>
        <PlayButtons
          activity={match && 'activity' in match ? match.activity : null}
          startsTogether={startsTogether}
        />
      </section>
      <PrintCard list={list} />
      <details className={parts.fold}>
        <summary>{t('list.more')}</summary>
        <div className={parts.stack}>
          <Switch
            label={t('together.label')}
            about={t('together.about')}
            isOn={startsTogether}
            onChange={(isOn) => library.settings.change({ startsTogether: isOn })}
          />
          <Switch
            label={t('accents.label')}
            about={t('accents.about')}
            isOn={ignoresAccents}
            onChange={(isOn) => onChange({ ignoresAccents: isOn, language })}
          />
          {ignoresAccents && !isReadAloud && languageField}
        </div>
      </details>
    </>
  );
}
