import { BOT_LEVELS, MAX_PLAYERS, WAYS, type BotLevel, type Way } from '@sprout-arcade/dobble-core';
import type { dobbleMessages } from '@sprout-arcade/locales/dobble';
import * as z from 'zod/mini';
import { jsonFormat } from '../format.js';
import type { Host } from '../host.js';
import { openSlot, type Slot } from '../slot.js';

/** Who plays: one person against the clock, one against bots, or several round one screen. */
export const COMPANIES = ['alone', 'bots', 'friends'] as const;

/** The most people round one screen. */
export const MAX_PEOPLE = 4;

type DeckNamed<Key> = Key extends `deck.${infer Id}` ? Id : never;

/** Which deck is played: `home-made`, or a built-in picture set. Each has a name in the messages. */
export type DeckId = DeckNamed<keyof typeof dobbleMessages.en>;

/** A kind of game. */
export interface Options {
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
export const DEFAULT_OPTIONS: Options = {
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
export function seatCount({ company, bots, people }: Options): number {
  return { alone: 1, bots: 1 + bots, friends: people }[company];
}

/** The seats that people at this device play. */
export function localSeats({ company, people }: Options): number[] {
  return Array.from({ length: company === 'friends' ? people : 1 }, (_, seat) => seat);
}

/** Checks stored options. */
export function optionsSchema(): z.ZodMiniType<Options> {
  return z.object({
    company: z.enum(COMPANIES),
    bots: z.int().check(z.gte(1), z.lt(MAX_PLAYERS)),
    level: z.enum(BOT_LEVELS),
    people: z.int().check(z.gte(2), z.lte(MAX_PEOPLE)),
    way: z.enum(WAYS),
    // Any name will do, since `offerFor` replaces a deck that is not on offer.
    deck: z.custom<DeckId>((id) => typeof id === 'string'),
    perCard: z.int().check(z.positive()),
    length: z.enum(['short', 'whole']),
  });
}

/** Where the player's choices wait between visits. */
export function openOptionsSlot(host: Host): Slot<Options> {
  return openSlot(host, 'dobble-options.json', jsonFormat(optionsSchema()));
}
