// Circles waste most of their area on a word, so a card with words is laid out in rows of slots.
import { createRandom, type Random } from '@sprout-arcade/random';
import { slotPatterns, type Slot } from './slots.js';
import { blocksOf, type TextBlock } from './text-blocks.js';

/** Where a word or a picture lies on a card of width 1. */
export interface Place extends Slot {
  /** Degrees clockwise. */
  readonly angle: number;
  /** Only a word has it. `ink` counts from 0, and differs from one word of a card to the next. */
  readonly type?: {
    readonly lines: readonly string[];
    readonly size: number;
    readonly ink: number;
  };
}

/** Words vary between these type sizes, where their slots allow. */
const SIZES = { least: 0.085, most: 0.135 };

const ALONE = { slot: { x: 0, y: 0, width: 0.7, height: 0.5 }, size: 0.18 };

const MOST_TILT = 9;

/** Under a word, for the key that picks it. */
const KEY_HEIGHT = 0.05;

/** What a finger needs, where the slot has it. */
const TARGET = 0.17;

const LARGEST_PICTURE = 0.3;

/** A picture is as easy to see as type of this part of its side. */
const PICTURE_TO_TYPE = 0.4;

/** A word's ways of being set, or null for a picture, and the type size that it would like. */
interface Item {
  readonly blocks: readonly TextBlock[] | null;
  readonly wanted: number;
}

const sizeIn = (slot: Slot, { width, height }: TextBlock): number =>
  Math.min(slot.width / width, (slot.height - KEY_HEIGHT) / height);

const largestIn = (slot: Slot, blocks: readonly TextBlock[]): number =>
  Math.max(...blocks.map((block) => sizeIn(slot, block)));

/** A word's length for the choice of slots: that of its longest line, when it has the most lines. */
const lengthOf = (blocks: Item['blocks']): number => blocks?.at(-1)?.width ?? 0;

/** The smallest word comes first, up to a size that is ample. Then the more is shown, the better. */
function meritOf(items: readonly Item[], slots: readonly Slot[]): number {
  let [smallest, total] = [SIZES.least, 0];
  for (const [at, slot] of slots.entries()) {
    const { blocks = null, wanted = 0 } = items[at] ?? {};
    const size = blocks
      ? largestIn(slot, blocks)
      : PICTURE_TO_TYPE * Math.min(slot.width, slot.height);
    if (blocks) smallest = Math.min(smallest, size);
    total += Math.min(size, wanted);
  }
  return 1e6 * smallest + total;
}

/** A slot for each item: at random if that does as well, or else the widest for the longest word. */
function chooseSlots(items: readonly Item[], random: Random): Slot[] {
  const longestFirst = items.toSorted((a, b) => lengthOf(b.blocks) - lengthOf(a.blocks));
  const shuffled = slotPatterns(items.length).map(random.shuffle);
  const sorted = shuffled.map((slots) => {
    const widestFirst = slots.toSorted((a, b) => b.width - a.width);
    return items.flatMap((item) => widestFirst[longestFirst.indexOf(item)] ?? []);
  });
  return [...shuffled, ...sorted]
    .map((slots) => ({ slots, merit: meritOf(items, slots) }))
    .reduce((best, next) => (next.merit > best.merit ? next : best)).slots;
}

/** A box of some size, anywhere within a slot. */
function within(slot: Slot, width: number, height: number, random: Random): Slot {
  const shift = (spare: number): number => (random.float() - 0.5) * spare;
  const [x, y] = [slot.x + shift(slot.width - width), slot.y + shift(slot.height - height)];
  return { x, y, width, height };
}

function placePicture(slot: Slot, random: Random): Place {
  const side = Math.min(slot.width, slot.height, LARGEST_PICTURE);
  return { ...within(slot, side, side, random), angle: 360 * random.float() };
}

function placeWord(slot: Slot, item: Item, ink: number, random: Random): Place {
  const blocks = item.blocks ?? [];
  const size = Math.min(largestIn(slot, blocks), item.wanted);
  const block = blocks.find((each) => sizeIn(slot, each) >= size);
  const [width, height] = [size * (block?.width ?? 0), size * (block?.height ?? 0)];
  const tilt = (2 * random.float() - 1) * MOST_TILT;

  const turned = [tilt, tilt / 2, tilt / 4].map((angle) => {
    const radians = (Math.abs(angle) * Math.PI) / 180;
    const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
    return { angle, across: width * cos + height * sin, down: height * cos + width * sin };
  });
  const { angle, across, down } = turned.find(
    (box) => box.across <= slot.width && box.down + KEY_HEIGHT <= slot.height,
  ) ?? { angle: 0, across: width, down: height };
  const box = within(
    slot,
    Math.min(slot.width, Math.max(across + size / 2, TARGET)),
    Math.min(slot.height, Math.max(down + KEY_HEIGHT, TARGET)),
    random,
  );
  return { ...box, angle, type: { lines: block?.lines ?? [], size, ink } };
}

/** Places words, near upright, and a picture for each null. Nothing depends on a word but its length. */
export function layoutWords(words: readonly (string | null)[], seed: number): Place[] {
  const random = createRandom(seed);
  const items = words.map((word) => ({
    blocks: word === null ? null : blocksOf(word),
    wanted: SIZES.least + (SIZES.most - SIZES.least) * random.float(),
  }));
  const inks = random.shuffle([...items.keys()]);
  return chooseSlots(items, random).map((slot, at) => {
    const item = items[at];
    return item?.blocks ? placeWord(slot, item, inks[at] ?? 0, random) : placePicture(slot, random);
  });
}

/** A word, or a picture for null, upright and large in the middle of a card that has nothing else. */
export function placeAlone(word: string | null): Place {
  const { slot, size: most } = ALONE;
  if (word === null) return { ...slot, width: slot.height, angle: 0 };
  const blocks = blocksOf(word);
  const size = Math.min(largestIn(slot, blocks), most);
  const lines = blocks.find((each) => sizeIn(slot, each) >= size)?.lines ?? [];
  return { ...slot, angle: 0, type: { lines, size, ink: 1 } };
}

/**
 * Gives the type size that `layoutWords` reaches for any `count` of these words, whichever they are.
 * A card's third longest word is no longer than the list's third, and can have the third widest slot.
 */
export function createSizeCheck(words: readonly string[]): (count: number) => number {
  const longestFirst = [...new Set(words)].map(blocksOf).sort((a, b) => lengthOf(b) - lengthOf(a));
  const known = new Map<number, number>();

  function smallestIn(slot: Slot, rank: number): number {
    const longest = lengthOf(longestFirst[rank] ?? null);
    const candidates = longestFirst.filter((blocks) => lengthOf(blocks) <= longest);
    return Math.min(SIZES.least, ...candidates.map((blocks) => largestIn(slot, blocks)));
  }
  const sizeOf = (slots: readonly Slot[]): number =>
    Math.min(...slots.toSorted((a, b) => b.width - a.width).map(smallestIn));

  return (count) => {
    const size = known.get(count) ?? Math.max(...slotPatterns(count).map(sizeOf));
    known.set(count, size);
    return size;
  };
}
