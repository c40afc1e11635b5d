// Copies the fonts that printing uses into fonts/. Their packages hold every weight and come to
// hundreds of megabytes, so they are not dependencies.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import decompress from 'woff2-encoder/decompress';
import { BUILT_IN_FONTS, EMOJI, SCRIPTS } from '../src/words/font-catalogue.js';

/** Each package, and the version of it that the fonts are from. */
const PACKAGES = [
  '@fontsource/noto-sans@5.3.1',
  '@fontsource/noto-sans-sc@5.3.1',
  '@fontsource/noto-sans-tc@5.3.0',
  '@fontsource/noto-sans-jp@5.3.1',
  '@fontsource/noto-sans-kr@5.3.0',
  ...SCRIPTS.map((script) => `@fontsource/noto-sans-${script.toLowerCase()}@5.3.0`),
  'twemoji-colr-font@15.0.3',
];

const cwd = mkdtempSync(join(tmpdir(), 'fonts-'));
const archives = execFileSync('npm', ['pack', '--silent', ...PACKAGES], { cwd, encoding: 'utf8' });
for (const archive of archives.trim().split('\n')) execFileSync('tar', ['xzf', archive], { cwd });

// fontkit loses a colour glyph's layers in a WOFF2 file when it reads them a second time.
const emoji = await decompress(readFileSync(join(cwd, 'package', 'twemoji.woff2')));
writeFileSync(join(cwd, 'package', 'files', EMOJI.file), emoji);

const files = BUILT_IN_FONTS.map(({ file }) => file);
mkdirSync('fonts', { recursive: true });
for (const file of files) {
  copyFileSync(join(cwd, 'package', 'files', file), join('fonts', file));
}
rmSync(cwd, { recursive: true });

writeFileSync(
  'src/font-urls.generated.ts',
  `// Written by scripts/fetch-fonts.ts. A bundler copies a file only if its address is written out in full.
export const FONT_URLS: Readonly<Record<string, URL>> = {
${files.map((file) => `  '${file}': new URL('../fonts/${file}', import.meta.url),`).join('\n')}
};
`,
);
