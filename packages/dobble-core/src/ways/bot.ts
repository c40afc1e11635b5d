import { createRandom, type Seed } from '@sprout-arcade/random';
import { requireOneOf } from '../arguments.js';
import type { Claim } from './play.js';
import type { TableView } from './view.js';

/** How well a bot can play, weakest first. */
export const BOT_LEVELS = ['gentle', 'keen', 'sharp'] as const;

/** How well one bot plays. */
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What a bot will claim, and how long it looks at the cards first. */
export interface BotPlan {
  readonly claim: Claim;
  readonly afterMs: number;
}

interface Skill {
  readonly reactionMs: number;
  /** The mean time spent searching, for each symbol on a card. */
  readonly symbolMs: number;
  /** The chance that it picks a wrong symbol. */
  readonly slipChance: number;
  /** The chance that it aims at the leader, where it can choose a rival. */
  readonly leaderChance: number;
}

const SKILLS: Readonly<Record<BotLevel, Skill>> = {
  gentle: { reactionMs: 2000, symbolMs: 900, slipChance: 0.15, leaderChance: 0 },
  keen: { reactionMs: 1000, symbolMs: 480, slipChance: 0.1, leaderChance: 0.4 },
  sharp: { reactionMs: 600, symbolMs: 240, slipChance: 0.05, leaderChance: 0.8 },
};

/**
 * A bot's next claim, from what anyone at the table can see, or null if it has none to make. Plan
 * again, with another seed, once the claim is made or its cards have moved.
 */
export function planClaim(
  view: TableView,
  seat: number,
  level: BotLevel,
  seed: Seed,
): BotPlan | null {
  requireOneOf('level', level, BOT_LEVELS);
  const pairings = view.seats[seat]?.pairings ?? [];
  if (pairings.length === 0) return null;
  const { reactionMs, symbolMs, slipChance, leaderChance } = SKILLS[level];
  const random = createRandom(seed);

  const onLeaders = pairings.filter(({ target }) =>
    view.seats.some(({ card, place }) => card?.id === target && place === 1),
  );
  const pairing = random.pick(
    onLeaders.length > 0 && random.chance(leaderChance) ? onLeaders : pairings,
  );
  const shown = [view.centre, ...view.ring, ...view.seats.map(({ card }) => card)];
  const symbolsOn = (id: number): readonly number[] =>
    shown.find((card) => card?.id === id)?.symbols ?? [];
  const [base, target] = [symbolsOn(pairing.base), symbolsOn(pairing.target)];
  const right = base.filter((symbol) => target.includes(symbol));
  const wrong = base.filter((symbol) => !target.includes(symbol));
  const symbol = random.pick(wrong.length > 0 && random.chance(slipChance) ? wrong : right);

  // From 0.5 to 2.5 with a mean of 1: like a person, it is mostly quick and now and then stuck.
  const searchFactor = 0.5 + 2 * random.float() * random.float();
  return {
    claim: { ...pairing, seat, symbol },
    afterMs: Math.round(reactionMs + symbolMs * base.length * searchFactor),
  };
}
