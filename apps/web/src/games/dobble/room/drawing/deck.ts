import { DECK_PREFIX, type RoomSettings } from '@sprout-arcade/dobble-core/room';
import { PICTURE_SET_SIZES, type PictureSetId } from '@sprout-arcade/dobble-print';

/** The built-in picture sets. */
export const SET_IDS = Object.keys(PICTURE_SET_SIZES) as PictureSetId[];

/**
 * The set that a room's symbols are drawn from. The server passes on any name, so one that this
 * release lacks, or that is too small, is played with the largest.
 */
export function deckOf(symbols: RoomSettings['symbols']): PictureSetId | 'home-made' {
  if ('words' in symbols || symbols.set.startsWith(DECK_PREFIX)) return 'home-made';
  const fits = (id: PictureSetId): boolean => PICTURE_SET_SIZES[id] >= symbols.count;
  return SET_IDS.find((id) => id === symbols.set && fits(id)) ?? 'medley';
}
