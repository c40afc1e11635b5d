import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { ROOT } from '../../scripts/libraries.js';
import { licenceNotices, sourcesOf } from '../../scripts/licences/notices.js';

const FOLDER = join(import.meta.dirname, 'src/lessons/homework');
const PLACE = '<!-- The build puts the player here. -->';

/** A translation of text that a pupil never sees. With them all, the file would be too large. */
const UNUSED_TEXT = /\/locales\/src\/(?!en\/)[\w-]+\/(?!(index|arcade|wordle|pupil)\.ts)\w+\.ts$/;

/** Bundles the player as one plain script and one style sheet, with the fonts inside it. */
async function bundlePlayer(app: ResolvedConfig): Promise<Rolldown.RolldownOutput['output']> {
  const { output } = (await build({
    configFile: false,
    root: app.root,
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    resolve: { conditions: app.resolve.conditions },
    plugins: [
      react(),
      { name: 'unused-text', load: { filter: { id: UNUSED_TEXT }, handler: () => 'export {};' } },
    ],
    build: {
      write: false,
      target: app.build.target,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: join(FOLDER, 'player.tsx'),
        // A page that is opened from disk cannot load modules.
        output: { format: 'iife' },
        transform: { define: { 'import.meta': '{}' } },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output;
}

/** The page of a homework file, lacking only its list. */
async function writeTemplate(app: ResolvedConfig): Promise<string> {
  const output = await bundlePlayer(app);
  const textOf = (ending: string): string =>
    output
      .filter(({ fileName }) => fileName.endsWith(ending))
      .map((file) => (file.type === 'chunk' ? file.code : Buffer.from(file.source).toString()))
      .join('\n');
  // Any of these in a string of the script would change where the browser thinks that it ends.
  const script = textOf('.js').replace(/<(?=\/?script|!--)/gi, '\\x3C');
  const files = Object.fromEntries(output.map((file) => [file.fileName, file]));
  const licences = licenceNotices(sourcesOf(files), ROOT);
  const player = [
    `<style>${textOf('.css')}</style>`,
    `<script>${script}</script>`,
    `<template id="licences">${licences.replaceAll('<', '&lt;')}</template>`,
  ];
  return readFileSync(join(FOLDER, 'template.html'), 'utf8').replace(PLACE, () =>
    player.join('\n'),
  );
}

/** Builds the homework player into its template, when the app imports that as text. */
export function homeworkPlayer(): Plugin {
  return {
    name: 'homework-player',
    enforce: 'pre',
    load: {
      filter: { id: /\/homework\/template\.html\?raw$/ },
      async handler() {
        const template = await writeTemplate(this.environment.getTopLevelConfig());
        return `export default ${JSON.stringify(template)};`;
      },
    },
  };
}
