import type { DobbleOptions } from '../control/options.js';
import type { DobbleSetup } from '../control/setup.js';
import type { DobbleTranslate } from './wording.js';

/** One value that an option can take. */
interface MenuValue {
  readonly label: string;
  readonly isChosen: boolean;
  readonly change: Partial<DobbleOptions>;
}

/** One option, in words. */
export interface MenuRow {
  readonly name: keyof DobbleOptions;
  readonly label: string;
  readonly values: readonly MenuValue[];
}

/** The options that there is a choice about just now. */
export function menuOf({ options, choices }: DobbleSetup, t: DobbleTranslate): MenuRow[] {
  function row<Name extends keyof DobbleOptions>(
    name: Name,
    labelOf: (value: DobbleOptions[Name]) => string,
  ): MenuRow {
    const option: keyof DobbleOptions = name;
    const values = choices[name].map((value) => ({
      label: labelOf(value),
      isChosen: value === options[name],
      change: { [name]: value },
    }));
    return { name, label: t(`option.${option}`), values };
  }
  const number = (n: number): string => t('number', { n });

  return [
    row('company', (company) => t(`company.${company}`)),
    row('bots', number),
    row('level', (level) => t(`level.${level}`)),
    row('people', number),
    row('way', (way) => t(`way.${way}`)),
    row('deck', (deck) => t(`deck.${deck}`)),
    row('perCard', number),
    row('length', (length) => t(`length.${length}`)),
  ].filter(({ values }) => values.length > 1);
}

/** A game in a few phrases: who plays, and with what. */
export function summaryOf({ options, cardCount }: DobbleSetup, t: DobbleTranslate): string[] {
  const { company, bots, level, people, deck, perCard } = options;
  const who = {
    alone: t('summary.alone'),
    bots: t(`summary.${level}`, { count: bots }),
    friends: t('summary.friends', { people }),
  };
  return [who[company], t(`deck.${deck}`), t('summary.cards', { cardCount, perCard })];
}
