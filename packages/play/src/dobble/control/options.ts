import type { BotLevel, Way } from '@sprout-arcade/dobble-core';
import type { dobbleMessages } from '@sprout-arcade/locales/dobble';

/** Who plays: one person against the clock, one against bots, or several round one screen. */
export const COMPANIES = ['alone', 'bots', 'friends'] as const;

/** The most people round one screen. */
export const MAX_PEOPLE = 4;

type DeckNamed<Key> = Key extends `deck.${infer Id}` ? Id : never;

/** Which deck is played: `home-made`, or a built-in picture set. Each has a name in the messages. */
export type DeckId = DeckNamed<keyof typeof dobbleMessages.en>;

/** A kind of game. */
export interface DobbleOptions {
  readonly company: (typeof COMPANIES)[number];
  readonly bots: number;
  readonly level: BotLevel;
  readonly people: number;
  readonly way: Way;
  readonly deck: DeckId;
  readonly perCard: number;
  readonly length: 'short' | 'whole';
}

/** What a first visit plays. */
export const DEFAULT_OPTIONS: DobbleOptions = {
  company: 'alone',
  bots: 2,
  level: 'gentle',
  people: 2,
  way: 'harvest',
  deck: 'classic',
  perCard: 8,
  length: 'whole',
};

/** How many seats a game has. People come first, then bots. */
export function seatCount({ company, bots, people }: DobbleOptions): number {
  return { alone: 1, bots: 1 + bots, friends: people }[company];
}

/** The seats that people at this device play. */
export function localSeats({ company, people }: DobbleOptions): number[] {
  return Array.from({ length: company === 'friends' ? people : 1 }, (_, seat) => seat);
}
