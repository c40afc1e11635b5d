import { BOONS, WARES, type Blessing, type Ware } from '../content/boons.js';
import { kindsOf } from '../content/definition.js';
import { activeHero, type Party, type State } from '../state.js';
import { findAt, touchCandle, type Shrine, type Trader } from '../things.js';
import { gain, refuse, replaceThing, type Turn } from './turn.js';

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

function offersOf({ sold }: Trader, party: Party): Offer[] {
  return kindsOf(WARES).map((ware) => ({
    ware,
    price: WARES[ware].priceFor(party),
    isSold: sold.includes(ware),
  }));
}

/** The shrine or trader whose encounter is open, if any. */
function encounteredThing(state: State): Shrine | Trader | null {
  const thing = state.isMeeting ? findAt(state.things, activeHero(state)) : undefined;
  return thing?.kind === 'shrine' || thing?.kind === 'trader' ? thing : null;
}

/** The encounter that is on screen, if any. */
export function encounterOf(state: State): Encounter | null {
  const thing = encounteredThing(state);
  if (!thing) return null;
  if (thing.kind === 'trader') return { kind: 'trader', offers: offersOf(thing, state.party) };
  const { candles, touches, blessings } = thing;
  return candles.every(Boolean)
    ? { kind: 'blessing', blessings }
    : { kind: 'shrine', candles, touches };
}

function useUpShrine(turn: Turn, shrine: Shrine): void {
  replaceThing(turn, shrine, { kind: 'spentShrine', x: shrine.x, y: shrine.y });
  turn.state.isMeeting = false;
}

function touch(turn: Turn, shrine: Shrine, index: number): void {
  if (index >= shrine.candles.length) return;
  const candles = touchCandle(shrine.candles, index);
  const isSolved = candles.every(Boolean);
  if (!isSolved && shrine.touches <= 1) {
    useUpShrine(turn, shrine);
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
  useUpShrine(turn, shrine);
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
  const thing = encounteredThing(turn.state);
  if (thing?.kind === 'trader') buy(turn, thing, index);
  else if (thing?.candles.every(Boolean)) bless(turn, thing, index);
  else if (thing) touch(turn, thing, index);
}
