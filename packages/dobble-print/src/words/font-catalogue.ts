import { fileNameOf, type FontId } from '../font-files.js';

/** A font in the package's `fonts` folder. */
export interface BuiltInFont {
  readonly file: string;
  /** What it might have. It is fetched only for a character that the fonts before it lack. */
  readonly worthTrying: RegExp;
  /** Its name in a project. Words in a font without one are kept as outlines. */
  readonly id?: FontId;
}

/** The scripts that Noto Sans has a small family for, by their names in Unicode. */
export const SCRIPTS = [
  'Arabic',
  'Armenian',
  'Bengali',
  'Devanagari',
  'Ethiopic',
  'Georgian',
  'Gujarati',
  'Gurmukhi',
  'Hebrew',
  'Kannada',
  'Khmer',
  'Lao',
  'Malayalam',
  'Myanmar',
  'Sinhala',
  'Tamil',
  'Telugu',
  'Thai',
] as const;

const named = (id: FontId, worthTrying: RegExp): BuiltInFont => ({
  id,
  file: fileNameOf(id),
  worthTrying,
});

function fontOfScript(script: string): BuiltInFont {
  const name = script.toLowerCase();
  return {
    file: `noto-sans-${name}-${name}-600-normal.woff`,
    worthTrying: new RegExp(String.raw`\p{scx=${script}}`, 'u'),
  };
}

const CHINESE = /[\p{scx=Han}\p{sc=Bopomofo}\uFF00-\uFFEF]/u;

/** The letters that only Japanese has. */
export const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

export const EMOJI: BuiltInFont = {
  file: 'twemoji.ttf',
  worthTrying: /[\p{Extended_Pictographic}\p{Emoji_Presentation}\u20E3]/u,
};
export const TRADITIONAL = named('traditional', CHINESE);
export const SIMPLIFIED = named('simplified', CHINESE);
export const JAPANESE: BuiltInFont = {
  file: 'noto-sans-jp-japanese-600-normal.woff',
  worthTrying: /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u,
};

/** Every font, in the order in which they are tried. */
export const BUILT_IN_FONTS: readonly BuiltInFont[] = [
  named('latin', /[\0-\u036F\u2000-\u22FF]/u),
  named('latin-ext', /[\p{sc=Latin}\p{Sc}\u02B0-\u036F\u2020-\u2113]/u),
  named('vietnamese', /\p{sc=Latin}/u),
  named('greek', /\p{sc=Greek}/u),
  named('greek-ext', /\p{sc=Greek}/u),
  named('cyrillic', /[\p{sc=Cyrillic}№]/u),
  named('cyrillic-ext', /\p{sc=Cyrillic}/u),
  ...SCRIPTS.map(fontOfScript),
  EMOJI,
  { file: 'noto-sans-kr-korean-600-normal.woff', worthTrying: /\p{sc=Hangul}/u },
  TRADITIONAL,
  SIMPLIFIED,
  JAPANESE,
];
