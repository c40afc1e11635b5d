import { readProject } from '@sprout-arcade/dobble-print/maker';
import { playableDeck, type PlayableDeck } from '@sprout-arcade/maker/play';

/** A project file as a deck to play. It throws if the project cannot be read. */
export function readPlayableDeck(text: string): PlayableDeck {
  return playableDeck(readProject(text));
}
