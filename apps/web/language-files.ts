import type { Plugin, Rolldown } from 'vite';

/** A file of translated text. English is part of the code that uses it. */
const TRANSLATION = /\/locales\/src\/(?!en\/)([\w-]+)\/\w+\.ts$/;

/**
 * A language's word lists and daily words. English ones are kept for everyone, and so are all of
 * five letters, so that a game in any language can be reviewed offline.
 */
const WORDS =
  /\/wordle-core\/src\/languages\/(?:(\w+)-(?!5\.)\d+\.generated|first-season-(\w+))\.ts$/;

function languageOf({ facadeModuleId }: Rolldown.PreRenderedChunk): string | undefined {
  const found = TRANSLATION.exec(facadeModuleId ?? '') ?? WORDS.exec(facadeModuleId ?? '');
  return found?.[1] ?? found?.[2];
}

/** Names a file of text or words after its language, so that the service worker can leave it out. */
export function chunkFileName(chunk: Rolldown.PreRenderedChunk): string {
  const language = languageOf(chunk);
  return `assets/${language ? `language.${language}.` : ''}[name]-[hash].js`;
}

/** Writes `languages.json`, which lists each language's files for the page to keep offline. */
export function languageFiles(): Plugin {
  return {
    name: 'language-files',
    generateBundle(_, bundle) {
      const files: Record<string, string[]> = {};
      for (const file of Object.values(bundle)) {
        const language = file.type === 'chunk' && languageOf(file);
        if (language) (files[language] ??= []).push(file.fileName);
      }
      this.emitFile({ type: 'asset', fileName: 'languages.json', source: JSON.stringify(files) });
    },
  };
}
