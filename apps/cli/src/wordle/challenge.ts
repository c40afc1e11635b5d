import { createTranslator } from '@sprout-arcade/locales';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  loadGameWords,
  makeChallenge,
  modeAt,
  pathOf,
  type GameLanguage,
  type ModeChoice,
  type WordleText,
} from '@sprout-arcade/play/wordle';
import { InputError } from '../failure.js';

/** Where `arcade serve` puts the web app, unless it is told otherwise. */
const LOCAL_SITE = 'http://localhost:4000';

/** How a friend opens a challenge, in a terminal and in a browser. */
export function challengeLines(code: string, t: WordleText, site?: string): string[] {
  return [
    t('challenge.inTerminal'),
    `arcade wordle --challenge ${code}`,
    '',
    t(site ? 'challenge.atSite' : 'challenge.inBrowser'),
    (site ?? LOCAL_SITE).replace(/\/$/, '') + pathOf({ kind: 'challenge', code }),
  ];
}

/** The challenge in a pasted link, or in its bare code. */
export function challengeIn(text: string): ModeChoice & { kind: 'challenge' } {
  const mode = modeAt(text.trim());
  return mode.kind === 'challenge' ? mode : { kind: 'challenge', code: text.trim() };
}

/** Prints a challenge for a word. */
export async function printChallenge(
  word: string,
  language: GameLanguage,
  site?: string,
): Promise<void> {
  const t = createTranslator(wordleMessages);
  const challenge = await makeChallenge(word, language, loadGameWords);
  if ('fault' in challenge) throw new InputError(t(`challenge.${challenge.fault}`));
  console.log(challengeLines(challenge.mode.code, t, site).join('\n'));
}
