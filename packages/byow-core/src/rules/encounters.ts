import { activeHero, type Party, type State } from '../state.js';
import {
  findAt,
  touchCandle,
  WARES,
  type Blessing,
  type Shrine,
  type Trader,
  type Ware,
} from '../things.js';
import { gain, refuse, replaceThing, type Turn } from './turn.js';

/** What each blessing and ware adds to the party. The map adds nothing, but shows the floor. */
export const BOONS = {
  vigour: { maxHealth: 8, health: 8 },
  might: { strength: 1 },
  renewal: { tonics: 2 },
  fortune: { coins: 30 },
  tonic: { tonics: 1 },
  whetstone: { strength: 1 },
  bark: { armour: 1 },
  map: {},
} as const satisfies Record<Blessing | Ware, Partial<Party>>;

/** One line of the trader's list. */
export interface Offer {
  readonly ware: Ware;
  readonly price: number;
  readonly isSold: boolean;
}

/** The screen of an encounter. Its choices are numbered from 1, in the order given. */
export type Encounter =
  | { readonly kind: 'shrine'; readonly candles: readonly boolean[]; readonly touches: number }
  | { readonly kind: 'blessing'; readonly blessings: readonly Blessing[] }
  | { readonly kind: 'trader'; readonly offers: readonly Offer[] };

/** Lasting gains cost more as they pile up, so that no one of them is always the best buy. */
function priceOf(ware: Ware, { strength, armour }: Party): number {
  return { tonic: 12, whetstone: 9 * strength, bark: 30 + 25 * armour, map: 6 }[ware];
}

function offersOf({ sold }: Trader, party: Party): Offer[] {
  return WARES.map((ware) => ({ ware, price: priceOf(ware, party), isSold: sold.includes(ware) }));
}

function hostOf(state: State): Shrine | Trader | null {
  const thing = state.isMeeting ? findAt(state.things, activeHero(state)) : undefined;
  return thing?.kind === 'shrine' || thing?.kind === 'trader' ? thing : null;
}

/** The encounter that is on screen, if any. */
export function encounterOf(state: State): Encounter | null {
  const host = hostOf(state);
  if (!host) return null;
  if (host.kind === 'trader') return { kind: 'trader', offers: offersOf(host, state.party) };
  const { candles, touches, blessings } = host;
  return candles.every(Boolean)
    ? { kind: 'blessing', blessings }
    : { kind: 'shrine', candles, touches };
}

function spend(turn: Turn, shrine: Shrine): void {
  replaceThing(turn, shrine, { kind: 'spentShrine', x: shrine.x, y: shrine.y });
  turn.state.isMeeting = false;
}

function touch(turn: Turn, shrine: Shrine, index: number): void {
  if (index >= shrine.candles.length) return;
  const candles = touchCandle(shrine.candles, index);
  const isSolved = candles.every(Boolean);
  if (!isSolved && shrine.touches <= 1) {
    spend(turn, shrine);
    turn.events.push({ type: 'failed' });
    return;
  }
  replaceThing(turn, shrine, { ...shrine, candles, touches: Math.max(shrine.touches - 1, 0) });
  turn.events.push({ type: isSolved ? 'solved' : 'touched' });
}

function bless(turn: Turn, shrine: Shrine, index: number): void {
  const blessing = shrine.blessings[index];
  if (!blessing) return;
  gain(turn, BOONS[blessing]);
  spend(turn, shrine);
  turn.events.push({ type: 'blessed', blessing });
}

function buy(turn: Turn, trader: Trader, index: number): void {
  const { state } = turn;
  const offer = offersOf(trader, state.party)[index];
  if (!offer) return;
  const { ware, price, isSold } = offer;
  if (isSold || price > state.party.coins) {
    refuse(turn, isSold ? 'sold-out' : 'too-dear');
    return;
  }
  gain(turn, { ...BOONS[ware], coins: -price });
  if (ware === 'map') state.known = state.grid;
  replaceThing(turn, trader, { ...trader, sold: [...trader.sold, ware] });
  turn.events.push({ type: 'bought', ware });
}

/** Takes a choice of the open encounter, counted from 0. No time passes in an encounter. */
export function choose(turn: Turn, index: number): void {
  const host = hostOf(turn.state);
  if (host?.kind === 'trader') buy(turn, host, index);
  else if (host?.candles.every(Boolean)) bless(turn, host, index);
  else if (host) touch(turn, host, index);
}
