import { join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import type * as Messages from './old-browser-messages.js';

const FROM_SOURCE = {
  conditions: ['@sprout-arcade/source', 'node'],
  noExternal: [/^@sprout-arcade/],
};

/** Puts the message for an old browser into the page itself, since that browser cannot run the app. */
export function oldBrowserPage(): Plugin {
  return {
    name: 'old-browser-page',
    async transformIndexHtml() {
      // Node itself cannot import the translations, which are TypeScript.
      const { module } = await runnerImport<typeof Messages>(
        join(import.meta.dirname, 'old-browser-messages.ts'),
        { environments: { inline: { resolve: FROM_SOURCE } } },
      );
      const children = module.OLD_BROWSER_MESSAGES.map(({ language, text }) => ({
        tag: 'p',
        attrs: { lang: language, style: 'max-width: 36em; margin: 1.5em' },
        children: text,
      }));
      return [{ tag: 'template', attrs: { id: 'old-browser' }, children, injectTo: 'body' }];
    },
  };
}
