import { languageName } from '@sprout-arcade/locales';
import type { GameLanguage } from '@sprout-arcade/play/wordle';
import type { ReactNode } from 'react';
import { Choice } from '../../shell/choice.js';

interface LanguageChoiceProps {
  readonly label: string;
  readonly options: readonly GameLanguage[];
  readonly value: GameLanguage;
  readonly onChange: (language: GameLanguage) => void;
}

/** A choice among languages of words, each named in itself. It is absent if there is only one. */
export function LanguageChoice(props: LanguageChoiceProps): ReactNode {
  if (props.options.length < 2) return null;
  return <Choice {...props} nameOf={languageName} languageOf={String} />;
}
