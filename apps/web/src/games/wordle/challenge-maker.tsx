import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { loadGameWords, makeChallenge, type GameLanguage } from '@sprout-arcade/play/wordle';
import { useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { CopyText } from '../../shell/copy-text.js';
import { TextField } from '../../shell/text-field.js';
import { useDraft } from '../../shell/use-draft.js';
import { useMessages } from '../../shell/use-messages.js';
import { challengeLink } from './challenge-link.js';

/** Takes a word, and gives a link that hides it. */
export function ChallengeMaker({ language }: { readonly language: GameLanguage }): ReactNode {
  const t = useMessages(wordleMessages);
  const [word, setWord] = useDraft('wordle/challenge', '');
  const [made, setMade] = useState<{ link?: string; fault?: string }>({});

  async function make(): Promise<void> {
    const challenge = await makeChallenge(word, language, loadGameWords).catch(() => null);
    if (!challenge) setMade({ fault: t('problem.words.title') });
    else if ('fault' in challenge) setMade({ fault: t(`challenge.${challenge.fault}`) });
    else setMade({ link: challengeLink(challenge.mode) });
  }

  return (
    <>
      <TextField
        label={t(`challenge.word.${language}`)}
        value={word}
        fault={made.fault}
        onChange={(text) => {
          setWord(text);
          setMade({});
        }}
        onSubmit={() => void make()}
      >
        <Button look={made.link ? 'plain' : 'primary'} type="submit">
          {t('challenge.make')}
        </Button>
      </TextField>
      <div aria-live="polite">
        {made.link && <CopyText label={t('challenge.link')} text={made.link} />}
      </div>
    </>
  );
}
