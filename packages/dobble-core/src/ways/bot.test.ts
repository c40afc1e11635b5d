import { describe, expect, it } from 'vitest';
import {
  BOT_LEVELS,
  dealTable,
  judgeClaim,
  numberedCards,
  planClaim,
  viewTable,
  WAYS,
  type BotLevel,
} from '../index.js';

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;

function sample(level: BotLevel, perCard = 8) {
  const table = dealTable({ way: 'harvest', players: 2, seed: 1, cards: numberedCards(perCard) });
  const view = viewTable(table);
  const plans = Array.from({ length: 600 }, (_, seed) => planClaim(view, 1, level, seed)!);
  return {
    delays: plans.map(({ afterMs }) => afterMs),
    slips: mean(plans.map(({ claim }) => Number(judgeClaim(table, claim, 0).verdict === 'wrong'))),
  };
}

describe('a bot', () => {
  it('is quicker and slips less at each level, but is never instant or perfect', () => {
    const [gentle, keen, sharp] = [sample('gentle'), sample('keen'), sample('sharp')];
    expect(mean(gentle.delays)).toBeGreaterThan(1.5 * mean(keen.delays));
    expect(mean(keen.delays)).toBeGreaterThan(1.5 * mean(sharp.delays));
    expect(Math.min(...sharp.delays)).toBeGreaterThan(1500);
    expect(Math.max(...sharp.delays)).toBeGreaterThan(2 * Math.min(...sharp.delays));
    expect(gentle.slips).toBeGreaterThan(keen.slips);
    expect(keen.slips).toBeGreaterThan(sharp.slips);
    expect(sharp.slips).toBeGreaterThan(0);
  });

  it('looks longer at fuller cards', () => {
    expect(mean(sample('keen', 12).delays)).toBeGreaterThan(2 * mean(sample('keen', 3).delays));
  });

  it.each(WAYS)('plays %s to the end, the same way for the same seeds', (way) => {
    let table = dealTable({ way, players: 3, seed: 2, cards: numberedCards(5) });
    for (let turn = 0; turn < 300; turn++) {
      const plan = () => planClaim(viewTable(table), turn % 3, BOT_LEVELS[turn % 3]!, turn);
      const planned = plan();
      expect(plan()).toEqual(planned);
      const claim = planned?.claim;
      if (!claim) continue;
      const judged = judgeClaim(table, claim, turn * 5000);
      expect(['right', 'wrong']).toContain(judged.verdict);
      table = judged.table;
    }
    expect(table.isOver).toBe(true);
  });

  it('refuses a level that does not exist', () => {
    const table = dealTable({ way: 'posy', players: 1, seed: 1, cards: numberedCards(3) });
    expect(() => planClaim(viewTable(table), 0, 'hard' as BotLevel, 1)).toThrow(/level.*gentle/);
  });
});
