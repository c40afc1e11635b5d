import { describe, expect, it } from 'vitest';
import { createTestCoach, TRAP } from '../../testing/coach.js';
import { t } from '../../testing/player.js';
import { describeHelp, describeHelperFault } from '../drawing/helper-text.js';
import { createHelper, wonGame } from './helper.js';

const KEYS: Record<string, string> = { '⏎': 'Enter', '⌫': 'Backspace', '↑': 'ArrowUp' };
const BGGGG = '22334455';

async function help(keys: string) {
  const { ports, workers, work } = createTestCoach(TRAP);
  const helper = createHelper(ports, 'en');
  helper.start();
  for (const key of keys) {
    if (key === '⏎') await work();
    helper.press(KEYS[key] ?? key);
  }
  await work();
  const state = helper.getState();
  const { points, notes } = describeHelp(state, t);
  return {
    workers,
    said: describeHelperFault(state, t) ?? [...points, ...notes].join(' '),
    rows: state.rows.map(
      ({ guess, results }) => `${guess} ${results.map((r) => 'GYB'[r]).join('')}`,
    ),
  };
}

describe('the helper', () => {
  it('gives the best next word for the colours, and leaves no worker running', async () => {
    const { said, workers } = await help(`CATCH⏎${BGGGG}`);
    expect(said).toBe(
      'Try BLIMP. These words fit: BATCH, HATCH, LATCH, MATCH, PATCH and WATCH. ' +
        'Guesses to expect from here: 2.17 (estimated).',
    );
    expect(workers.map(({ thread }) => thread.isTerminated)).not.toContain(false);
  });

  it('adds its own word on Enter, and colours or removes any row', async () => {
    expect((await help(`catch⏎${BGGGG}⏎4↑111`)).rows).toEqual(['catch BGGGG', 'blimp BBBYB']);
    expect((await help('fuzzy⏎⏎↑⌫8')).rows).toEqual(['blimp BBBBB']);
  });

  it('has its clues and switches again in a new page, and follows another tab', async () => {
    const { ports, work } = createTestCoach(TRAP);
    const first = createHelper(ports, 'en');
    [...Array.from(' *catch'), 'Enter', ...Array.from(BGGGG)].forEach(first.press);
    const second = createHelper(ports, 'en');
    expect(second.getState()).toMatchObject({
      hard: true,
      anyWord: true,
      rows: [{ guess: 'catch' }],
    });
    expect(createHelper(ports, 'fr').getState().rows).toEqual([]);

    [...Array.from('batch'), 'Enter', ...Array.from(BGGGG)].forEach(second.press);
    [...Array.from('match'), 'Enter', ...Array.from(`11${BGGGG}`)].forEach(first.press);
    await work();
    second.refresh();
    expect(wonGame(second.getState())).toMatchObject({ guesses: 'catch batch match', hard: true });
  });

  it.each([
    [`catch⏎${BGGGG}fuzzy⏎match⏎`, 'The colours of CATCH (guess 1) and MATCH (guess 3) clash.'],
    ['catch⏎112233445', 'No word could give the colours of CATCH (guess 1).'],
    ['catch⏎blimp⏎', 'Only FUZZY fits.'],
    ['catch⏎fuzzy⏎blimp⏎', 'No word that we know fits'],
    [`catch⏎11${BGGGG}`, 'That is the word.'],
    [` catch⏎${BGGGG}`, 'Your chance of winning in time is about 83%.'],
    ['fuzzy⏎'.repeat(6), 'No guesses are left.'],
    ['cat⏎', 'A guess needs 4 to 8 letters'],
    ['catch⏎fuzz⏎', 'A guess needs 5 letters'],
    ['fuzzy⏎'.repeat(7), 'only six guesses'],
  ])('answers %s with "%s"', async (keys, answer) => {
    expect((await help(keys)).said).toContain(answer);
  });
});
