// How likely a word is to be another game's answer. Editors choose words that players know, and
// avoid inflected forms. Every rule here is about a kind of word, and none about a single one.
import { gradeOf } from '../src/advice/grades.js';
import { foldWord } from '../src/fold.js';
import { LETTER_RULES, type WordLanguage } from '../src/languages/rules.js';
import {
  allWords,
  excludedWords,
  languageSources,
  offensiveWords,
  scowlLevels,
  subtitleCounts,
} from './sources.js';

/** The log odds that a word is known well enough, by the first SCOWL level that it is within. */
const LEVEL_ODDS = [
  [20, 1.5],
  [35, 0.3],
  [40, -0.3],
  [50, -1],
  [60, -2.2],
  [70, -4],
  [Infinity, -6.5],
] as const;

/** What each tenfold use in subtitles adds to those odds. */
const ODDS_PER_DECADE = 1.3;

/** A word that is mostly written with a capital is mostly a name, so few of its uses count. */
const NAME_SHARE = 0.1;

/** An ending, what it replaces in the stem, and the share of its weight that such a form keeps. */
const FORMS = [
  [/(?<!s)s$/, '', 0.004],
  [/(?<=[hosxz])es$/, '', 0.004],
  [/ies$/, 'y', 0.004],
  [/ied$/, 'y', 0.4],
  [/(?<!e)ed$/, 'e', 0.04],
  [/(?<!e)ed$/, '', 0.04],
  [/([^aeiou])\1ed$/, '$1', 0.04],
] as const;

/** It keeps an offensive word from being named as likely while any common word fits. */
const OFFENSIVE_SHARE = 0.03;

/** Everyday words are common in print, or fairly common and heard in films too. */
const EVERYDAY = [
  { level: 20, uses: 0 },
  { level: 35, uses: 3 },
  { level: 50, uses: 10 },
];

const legal = new Set(allWords);
const offensive = new Set(offensiveWords);
const unfit = new Set([...offensiveWords, ...excludedWords]);
const levelOf = (word: string): number => scowlLevels.get(word) ?? Infinity;

function usesOf(word: string): number {
  const name = word.charAt(0).toUpperCase() + word.slice(1);
  return subtitleCounts.get(word) ?? NAME_SHARE * (subtitleCounts.get(name) ?? 0);
}

/** BREED is no form of the obscure BREE, so a stem must be about as well known as the word. */
function formShare(word: string): number {
  const isStem = (stem: string): boolean =>
    legal.has(stem) && levelOf(stem) <= Math.max(levelOf(word), 50);
  const form = FORMS.find(([end, stem]) => end.test(word) && isStem(word.replace(end, stem)));
  return form?.[2] ?? 1;
}

/** The grade of an English word. */
export function gradeEnglish(word: string): string {
  const [level, uses] = [levelOf(word), usesOf(word)];
  const known = LEVEL_ODDS.find(([most]) => level <= most)?.[1] ?? 0;
  const odds = Math.exp(known + ODDS_PER_DECADE * Math.log10(1 + uses));
  const weight =
    (odds / (1 + odds)) * formShare(word) * (offensive.has(word) ? OFFENSIVE_SHARE : 1);
  const isCommon = EVERYDAY.some((least) => level <= least.level && uses >= least.uses);
  // A word that is newer than the main list may be refused by the other game.
  return gradeOf(weight, isCommon && legal.has(word) && !unfit.has(word));
}

/** Endings of conjugated verbs without their accents, by the ending of the infinitive. */
const CONJUGATIONS: Record<WordLanguage, Record<string, string>> = {
  fr: {
    er: 'a ai as at ais ait ez iez ons ions ent ant aient ames ates asse era erai eras erez erait',
    ir: 'is it ira irai iras irez irait imes ites isse issez issait issant irent',
    re: 'ais ait ez iez ons ions ent ra rai ras rez rait',
  },
  es: {
    ar: 'e an en ad ais eis aba aban ara aran are aren aria ase asen aste ando aron',
    er: 'i an en ed ia ian io ais eis era eran ere eria iera iese iste iendo ieron',
    ir: 'i an en id ia ian io ais ira iran ire iria iera iese iste iendo ieron',
  },
};

/** The weights of a word that is not one of Sproutle's answers, by its form. */
const OTHER_WEIGHTS = { base: 0.07, inflected: 0.005 };

/** Grades the words of a language that has no counts: common base forms, other ones, and the rest. */
export function createGrader(language: WordLanguage): (word: string) => string {
  const fold = (word: string): string => foldWord(word, LETTER_RULES[language]);
  const { words, answers } = languageSources[language];
  const [known, common] = [new Set(words.map(fold)), new Set(answers.map(fold))];
  const forms = Object.entries(CONJUGATIONS[language])
    .flatMap(([stem, endings]) => endings.split(' ').map((ending) => ({ ending, stem })))
    .concat(['s', 'es'].map((ending) => ({ ending, stem: '' })));
  return (spelt) => {
    const word = fold(spelt);
    if (common.has(word)) return gradeOf(1, true);
    const isInflected = forms.some(
      ({ ending, stem }) =>
        word.endsWith(ending) && known.has(word.slice(0, -ending.length) + stem),
    );
    return gradeOf(OTHER_WEIGHTS[isInflected ? 'inflected' : 'base'], false);
  };
}
