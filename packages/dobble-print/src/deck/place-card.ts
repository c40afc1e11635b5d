import type { Random } from '@sprout-arcade/random';
import { EM, longerSide, type Artwork } from '../artwork.js';
import { pack, TOLERANCE, type Piece } from '../packing/pack.js';
import { silhouetteOf, type Silhouette } from '../packing/silhouette.js';
import { PrintError } from '../problem.js';
import { artworkOf, type PlacedSymbol, type Project } from './project.js';
import { RIM_MM } from './rim.js';
import type { Slot } from './variety.js';

/** The 3 mm that stay blank inside the cut, and a little for the cut line's own width. */
const MARGIN_MM = 3.15;

/** The same on a card with a rim, which no symbol touches. */
const RIMMED_MARGIN_MM = RIM_MM + 0.75;

/** Between symbols, in card radii: 1.3 mm on a card of 85. */
const GAP = 0.03;

/** The smallest type, which is about 9 points. */
const LEAST_EM_MM = 3.2;

/** The smallest symbol on a card against the largest. Words vary less, to stay easy to read. */
const SMALLEST = { picture: 0.42, word: 0.58 };

/** How far a thin symbol is enlarged towards the area of a stout one: 0 not at all, 0.5 wholly. */
const EVENING = 0.4;

/** In card radii. A longer symbol would wedge across the card, and stop the others from growing. */
const LONGEST = 1.45;

/** Places the symbols of one deck's cards. */
export interface Placer {
  readonly place: (slots: readonly Slot[], index: number, random: Random) => PlacedSymbol[];
  /** The slots that a card's placements came from, as near as their sizes tell. */
  readonly slotsOf: (card: readonly PlacedSymbol[]) => Slot[];
}

/** To four places. Adding 0 turns -0, which JSON cannot hold, into 0. */
const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

type Shown = Pick<Slot, 'symbol' | 'face' | 'side'>;

const shownIn = ({ symbol, face, side }: Shown): Shown =>
  side === undefined ? { symbol, face } : { symbol, face, side };

/** A placer, which works out each artwork's silhouette only once. */
export function createPlacer(deck: Pick<Project, 'symbols' | 'card' | 'packs'>): Placer {
  const { shape, sizeMm, smallestMm } = deck.card;
  const radiusMm = sizeMm / 2;
  const bounds = {
    isRound: shape === 'round',
    reach: 1 - (deck.packs ? RIMMED_MARGIN_MM : MARGIN_MM) / radiusMm - TOLERANCE,
    gap: GAP,
  };
  const silhouettes = new Map<Artwork, Silhouette>();

  function pieceFor(slot: Slot): Piece {
    const artwork = artworkOf(deck, slot);
    const silhouette = silhouettes.get(artwork) ?? silhouetteOf(artwork.outline);
    silhouettes.set(artwork, silhouette);
    const isWord = slot.face === 'word';
    const legibleMm = isWord ? (LEAST_EM_MM * longerSide(artwork)) / EM : 1;
    return {
      silhouette,
      share: SMALLEST[slot.face] ** slot.rank / silhouette.area ** EVENING,
      leastSize: Math.max(smallestMm, legibleMm) / radiusMm,
      mostSize: (LONGEST * SMALLEST[slot.face] ** (slot.rank / 2)) / (2 * silhouette.reach),
      isUpright: isWord,
    };
  }

  return {
    place(slots, index, random) {
      const pieces = slots.map(pieceFor);
      const bodies = pack(pieces, bounds, random);
      if (!bodies) {
        const needs = pieces.map(({ leastSize, silhouette }) => leastSize ** 2 * silhouette.area);
        const worst = slots[needs.indexOf(Math.max(...needs))]?.symbol ?? 0;
        throw new PrintError('no-room', { card: index + 1, name: deck.symbols[worst]?.name ?? '' });
      }
      return slots.map((slot, at) => {
        const { x = 0, y = 0, size = 0, angle = 0 } = bodies[at] ?? {};
        const degrees = (Math.round((angle * 18_000) / Math.PI + 36_000) % 36_000) / 100;
        const roundedUp = Math.ceil(size * 1e4) / 1e4;
        return { ...shownIn(slot), x: rounded(x), y: rounded(y), size: roundedUp, angle: degrees };
      });
    },

    slotsOf(card) {
      const weighed = card.map((placed) => ({
        ...placed,
        weight: placed.size / pieceFor({ ...placed, rank: 0 }).share,
      }));
      const bySize = weighed.toSorted((a, b) => b.weight - a.weight);
      return weighed.map((each) => ({
        ...shownIn(each),
        rank: bySize.indexOf(each) / (card.length - 1),
      }));
    },
  };
}
