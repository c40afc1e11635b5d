import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { createExportLister } from './list-exports.js';

const SOURCE = `
const SUITS = ['spades', 'hearts'] as const;
interface Unseen { readonly secret: number }
interface Pip { readonly suit: (typeof SUITS)[number] }
interface Card { readonly pips: Pip[] }
export function deal(): Card {
  const unseen: Unseen = { secret: 1 };
  return { pips: [] };
}
`;

it('lists the unexported types that an export names, spelt out, and none that only its body uses', () => {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-exports-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'index.ts'), SOURCE);
  const library = {
    folder,
    name: 'cards',
    exports: { '.': { '@sprout-arcade/source': 'index.ts' } },
  };

  expect(createExportLister([library])(library).split('\n')).toEqual([
    '# cards',
    'deal: () => Card',
    '',
    '# Not exported, but part of the types above',
    'interface Card {',
    '    readonly pips: Pip[];',
    '}',
    'interface Pip {',
    '    readonly suit: "hearts" | "spades";',
    '}',
    '',
  ]);
});
