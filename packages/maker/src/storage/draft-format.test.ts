import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { planOf } from '../control/draft.js';
import { dealOf } from '../control/plan.js';
import { draftFormat } from './draft-format.js';

// The first release wrote this sample. Every later one must open it, so it never changes.
const sample = readFileSync(new URL('../../samples/version-1.draft.json', import.meta.url), 'utf8');

function readDraft(text: string) {
  const reading = draftFormat.parse(text);
  if ('fault' in reading) throw new Error(reading.fault);
  return reading.value;
}

it('a draft of version 1 opens with its own words, its choices and its deck', () => {
  const draft = readDraft(sample);
  expect(draft).toMatchObject({
    set: 'starter',
    fill: true,
    own: [{ name: 'cœur' }, { name: 'Łódź' }],
    print: { title: 'Class 4' },
  });
  expect(draft.builtIns).toHaveLength(7);
  expect(dealOf(planOf(draft), draft.cardCount).cards.map((card) => card.length)).toEqual([
    3, 3, 3, 3,
  ]);
});

it('keeps the pairs of version 1 in one mixed pack', () => {
  expect(readDraft(sample).packs).toBeNull();
  expect(readDraft(sample.replace('"pair":false', '"pair":true')).packs).toBe(1);
});

it('keeps the size that version 1 chose for ten words, though another would use them all', () => {
  const stored = JSON.parse(sample) as { choices: object; materials: object };
  const symbols = Array.from({ length: 10 }, (_, at) => ({ name: `word ${at}` }));
  const choices = { ...stored.choices, fill: false, perCard: null };
  const text = JSON.stringify({
    ...stored,
    choices,
    ownCount: 10,
    materials: { ...stored.materials, symbols },
  });
  expect(planOf(readDraft(text)).offer).toMatchObject({ cardCount: 7, symbolsPerCard: 3 });
});

it('a draft of version 2 opens with its pairs, its packs and its deal', () => {
  const text = readFileSync(new URL('../../samples/version-2.draft.json', import.meta.url), 'utf8');
  expect(readDraft(text)).toMatchObject({
    packs: 2,
    deal: 2,
    language: 'fr',
    own: [{ sides: [{ name: '3×4' }, { name: '12', word: { kind: 'lettering' } }] }, {}, {}, {}],
  });
});

it('reads back what it writes', () => {
  expect(readDraft(draftFormat.stringify(readDraft(sample)))).toEqual(readDraft(sample));
});

it('knows a draft from a later release, whatever its shape', () => {
  expect(draftFormat.parse('{"version":3}')).toEqual({ fault: 'newer' });
});
