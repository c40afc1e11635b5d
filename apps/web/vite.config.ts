import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { OLDEST_BROWSERS } from '../../scripts/browsers/oldest.js';
import { apiServer } from './api-server.js';
import { credits, creditSources } from './credits.js';
import { homeworkPlayer } from './homework-player.js';
import { chunkFileName, languageFiles } from './language-files.js';
import { offline } from './offline.js';
import { oldBrowserPage } from './old-browser-page.js';
import { routePages } from './route-pages.js';

export default defineConfig({
  // Relative addresses let the built files run under any path.
  base: './',
  plugins: [
    react(),
    apiServer(),
    oldBrowserPage(),
    routePages(),
    homeworkPlayer(),
    credits(),
    languageFiles(),
    offline(),
  ],
  build: {
    target: Object.entries({ ...OLDEST_BROWSERS, ios: OLDEST_BROWSERS.safari }).map(
      ([browser, version]) => browser + version,
    ),
    // A browser that cannot preload a module still fetches it when it is imported.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        chunkFileNames: chunkFileName,
        // What every page needs, and what the home page's pictures do, each compress better as one
        // file than as the pieces that games share. One Match's picture stays apart, since it awaits
        // a further file.
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'], priority: 1 },
            { name: 'previews', test: /[\\/]games[\\/](?!dobble)\w+[\\/]preview\.tsx$/ },
          ],
        },
      },
    },
  },
  // Workspace packages are read from their sources, so a change in one reloads the page.
  resolve: { conditions: ['@sprout-arcade/source', ...defaultClientConditions] },
  // Only module workers can load part of their code on demand.
  worker: { format: 'es', plugins: () => [creditSources()] },
  server: { port: Number(process.env.PORT ?? 5173) },
  clearScreen: false,
});
