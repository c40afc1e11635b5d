// Copies the messages and the pictures' names from packages/locales. Run it with `pnpm text`.
import { writeFile } from 'node:fs/promises';
import { currentSources } from './generated-sources.js';

for (const { file, text } of await currentSources()) await writeFile(file, text);
