import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Activity } from '../activity.js';
import { reportSteps } from '../results/report.js';
import { ANIMALS, entries, playWith, pupilAt, SPELLINGS, wrongMove } from '../testing/pupils.js';
import { addReceipts, reportReceipts, type HeldReceipt } from './pile.js';
import { writeReceipt } from './receipt.js';

const receiptOf = (name: string, slips = {}, seed = 1, activity = SPELLINGS) =>
  writeReceipt(activity, name, playWith(activity, slips, seed))!;

function read(pile: string, activity = SPELLINGS, held: HeldReceipt[] = [], joined = 0) {
  const added = addReceipts(activity, held, pile, joined);
  if ('refusal' in added) throw new Error(added.refusal);
  const said = added.findings.map(({ line, code, name }) => `${line} ${code} ${name}`);
  return { ...added, said, rows: reportReceipts(activity, added.receipts) };
}

it.each<Activity>([
  ANIMALS,
  { ...SPELLINGS, words: entries('friend=1, élève=2, שלום=3, 𠮷野=4, aaa=5') },
])('a receipt for $kind gives the results that a server would have', (activity) => {
  const choice = fc.oneof(fc.nat(3), fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }));
  fc.assert(
    fc.property(fc.nat(), fc.infiniteStream(choice), (seed, choices) => {
      const pupil = pupilAt(activity, seed);
      const play = pupil.finish((view) => {
        const chosen = choices.next().value as number | string;
        if (typeof chosen === 'number') return chosen === 0 && { type: 'show' };
        const move = wrongMove(activity, view);
        return move.type === 'spell'
          ? { ...move, text: `${view.step}${chosen}${move.text}` }
          : move;
      });
      expect(read(writeReceipt(activity, 'Zoë 🦊', play)!, activity).rows).toMatchObject([
        { name: 'Zoë 🦊', isSelfReported: true, words: reportSteps(activity, play.steps) },
      ]);
    }),
    { numRuns: 40 },
  );
});

it('a receipt comes only at the end, and is short', () => {
  expect(writeReceipt(SPELLINGS, 'Ada', pupilAt(SPELLINGS).play)).toBeNull();
  const more = entries(Array.from('abcdefghi', (x) => `word${x}=${x}`).join(', '));
  const twelve = { ...SPELLINGS, words: [...SPELLINGS.words, ...more] };
  const slips = { 'a pal': 'freind', 'up to the time': 'untill', 'for the reason': 'becuase' };
  expect(receiptOf('Ada', {}, 1, twelve).length).toBeLessThan(40);
  expect(receiptOf('Ada', slips, 1, twelve).length).toBeLessThan(76);
});

it('receipts are found among chat, and each that cannot be used is named with its line', () => {
  const [ada, bo, cy] = [receiptOf('Ada', { 'a pal': 'freind' }), receiptOf('Bo'), receiptOf('Cy')];
  const pile = [
    `[19:02] Ada's mum: here is ours! ${ada} thanks 😊`,
    '[19:05] Sam: is it due tomorrow?',
    `*${bo.toLowerCase().replaceAll('0', 'o')}*,${receiptOf('Di')}.`,
    `> ${ada.slice(0, 22)}`,
    `> ${ada.slice(22)}`,
    `[19:20] ${cy.slice(0, -3)}`,
    receiptOf('Ed', {}, 1, ANIMALS),
    receiptOf('ADA', {}, 2),
    `Flo ${bo.slice(3)}`,
    'Gus SPROUT2-ABC',
  ].join('\r\n');
  const { said, rows, receipts } = read(pile);
  expect(said).toEqual([
    '1 added Ada',
    '3 added Bo',
    '3 added Di',
    '4 duplicate Ada',
    '6 damaged [19:20] Cy',
    '7 other-list Ed',
    '8 same-name ADA',
    '9 duplicate Bo',
    '10 newer Gus',
  ]);
  expect(rows.map(({ name, right }) => `${name} ${right}`).join()).toBe('Ada 2,Bo 3,Di 3,ADA 3');
  expect(read(pile, SPELLINGS, receipts).receipts).toEqual(receipts);
});

it('a receipt with any one character changed or lost is damaged', () => {
  const receipt = receiptOf('Ada', { 'a pal': 'freind' });
  for (let at = receipt.indexOf('-') + 1; at < receipt.length; at++) {
    for (const other of ['', receipt[at] === '7' ? '8' : '7']) {
      const pile = receipt.slice(0, at) + other + receipt.slice(at + 1);
      expect(read(pile).said).toEqual(['1 damaged Ada']);
    }
  }
});

it('a pile stops at the limit on pupils, and one that is too long is refused', () => {
  const pile = `${receiptOf('Ada')}\n${receiptOf('Bo')}`;
  expect(read(pile, SPELLINGS, [], 199).said).toEqual(['1 added Ada', '2 full Bo']);
  for (const text of ['x'.repeat(300_001), 'SPROUT1-'.repeat(2001)]) {
    expect(addReceipts(SPELLINGS, [], text)).toEqual({ refusal: 'too-long' });
  }
});
