// This package installs alone, so it has a generated copy of the text that it needs from `locales`.
import { loadSentences } from '@sprout-arcade/locales';
import { pictureMessages } from '@sprout-arcade/locales/pictures';
import { printMessages } from '@sprout-arcade/locales/print';
import type { StoredPicture } from '../src/picture.js';
import { PICTURE_FILES } from './picture-sets.js';

/** A picture without its names. */
export type UnnamedPicture = Omit<StoredPicture, 'name' | 'translations'>;

/** A generated file, and what it should hold. */
export interface Source {
  readonly file: URL;
  readonly text: string;
}

/** The languages in the published types. A further one reaches the apps without being added here. */
const PUBLISHED_LANGUAGES = ['en', 'fr', 'zh-Hant', 'zh-Hans'] as const;

const HEADER = '// Written by scripts/generated-sources.ts. Do not edit.';

const inSrc = (path: string): URL => new URL(`../src/${path}.generated.ts`, import.meta.url);

async function messagesSource(): Promise<Source> {
  const loading = PUBLISHED_LANGUAGES.map(
    async (language) => [language, await loadSentences(printMessages, language)] as const,
  );
  const json = JSON.stringify(Object.fromEntries(await Promise.all(loading)), null, 2);
  return { file: inSrc('messages'), text: `${HEADER}\nexport const catalogues = ${json};\n` };
}

async function named({ id, emoji, drawing }: UnnamedPicture): Promise<StoredPicture> {
  async function nameIn(language: (typeof PUBLISHED_LANGUAGES)[number]): Promise<string> {
    const name = (await loadSentences(pictureMessages, language))[id];
    if (!name) throw new Error(`"${id}" has no name in ${language}. Add it to packages/locales.`);
    return name;
  }
  const translations = {
    fr: await nameIn('fr'),
    'zh-Hant': await nameIn('zh-Hant'),
    'zh-Hans': await nameIn('zh-Hans'),
  };
  return { id, name: await nameIn('en'), translations, emoji, drawing };
}

/** One of `PICTURE_FILES`, with the given pictures under their present names. */
export async function picturesSource(
  name: string,
  unnamed: readonly UnnamedPicture[],
): Promise<Source> {
  const pictures = await Promise.all(unnamed.map(named));
  const lines = [
    HEADER,
    '/*! Fluent Emoji Flat. Copyright (c) Microsoft Corporation. MIT licence: see LICENSE-fluent-emoji. */',
    '/*! Translated names: Unicode CLDR. Copyright (c) Unicode, Inc. See LICENSE-cldr. */',
    "import type { StoredPicture } from '../picture.js';",
    '',
    'export const pictures: readonly StoredPicture[] = [',
    ...pictures.map((picture) => `  ${JSON.stringify(picture)},`),
    '];',
    '',
  ];
  return { file: inSrc(`pictures/${name}`), text: lines.join('\n') };
}

/** Every generated file, with the present text and the drawings that it has already. */
export function currentSources(): Promise<Source[]> {
  const pictureFiles = Object.keys(PICTURE_FILES).map(async (name) => {
    const module = (await import(inSrc(`pictures/${name}`).href)) as { pictures: StoredPicture[] };
    return picturesSource(name, module.pictures);
  });
  return Promise.all([messagesSource(), ...pictureFiles]);
}
