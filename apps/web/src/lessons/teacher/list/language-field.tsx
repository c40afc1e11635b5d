import { Volume2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { SelectField } from '../../../lists/select-field.js';
import { Button } from '../../../shell/button.js';
import { findVoice, speak } from '../../pupil/voice.js';
import parts from '../parts/parts.module.css';
import { useWording } from '../parts/use-wording.js';
import styles from './list.module.css';

/** Languages that phones and laptops commonly have a voice for. Pupils' devices speak, not this one. */
const SPOKEN = `
  ar bg bn ca cs cy da de el en-AU en-GB en-IN en-US es-ES es-MX fa fi fr-CA fr-FR he hi hr hu id it
  ja ko ms nb nl pl pt-BR pt-PT ro ru sk sv sw ta th tr uk ur vi zh-CN zh-HK zh-TW
`
  .trim()
  .split(/\s+/);

interface LanguageFieldProps {
  readonly language: string;
  /** A word to try the voice with. */
  readonly sample: string | undefined;
  readonly onChange: (language: string) => void;
}

/** The language of a list's words. */
export function LanguageField({ language, sample, onChange }: LanguageFieldProps): ReactNode {
  const { t, language: shown } = useWording();
  const names = useMemo(() => {
    const known = new Intl.DisplayNames(shown, { type: 'language', languageDisplay: 'standard' });
    const nameOf = (tag: string): string =>
      /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/.test(tag) ? (known.of(tag) ?? tag) : tag;
    const named = [...new Set([language, ...SPOKEN])].map((tag) => [tag, nameOf(tag)] as const);
    return new Map(named.sort(([, a], [, b]) => a.localeCompare(b, shown)));
  }, [language, shown]);
  const [voiceless, setVoiceless] = useState<string>();

  async function tryVoice(word: string): Promise<void> {
    const voice = await findVoice(language);
    if (voice) speak(word, voice);
    else setVoiceless(language);
  }

  return (
    <div className={styles.language}>
      <SelectField
        label={t('voice.language')}
        options={[...names.keys()]}
        value={language}
        nameOf={(tag) => names.get(tag) ?? tag}
        onChange={onChange}
      />
      {sample !== undefined && (
        <Button onClick={() => void tryVoice(sample)}>
          <Volume2 />
          {t('voice.try')}
        </Button>
      )}
      {voiceless === language && (
        <p className={parts.hint} role="alert">
          {t('voice.none')}
        </p>
      )}
    </div>
  );
}
