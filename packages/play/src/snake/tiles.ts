import { APPLE_POINTS, type AppleColour } from '@sprout-arcade/snake-core';
import { defineTiles, type Tile } from '@sprout-arcade/tile-renderer';
import { edgeOf, FRUIT, GRASS, HEAD, INK, WHITE } from './palette.js';

type Look = Omit<Tile, 'kind'>;

function head(character: string, description: string): Look {
  return { character, description, foreground: WHITE, background: HEAD };
}

function segment(colour: AppleColour): Look {
  const background = FRUIT[colour];
  const description = `${colour} segment`;
  return { character: colour.charAt(0), description, foreground: edgeOf(background), background };
}

/** An apple's character is its worth, which needs no colour to be read. */
function apple(colour: AppleColour): Look {
  const character = String(APPLE_POINTS[colour]);
  return { character, description: `${colour} apple`, foreground: INK, background: FRUIT[colour] };
}

/** Sprouthon's tiles. Heads are numbered by the direction that they face. */
export const TILES = defineTiles({
  lawn: { character: ' ', description: 'lawn', foreground: INK, background: GRASS },
  'head-0': head('<', 'head, facing left'),
  'head-1': head('^', 'head, facing up'),
  'head-2': head('>', 'head, facing right'),
  'head-3': head('v', 'head, facing down'),
  'head-crashed': head('X', 'crashed head'),
  'segment-red': segment('red'),
  'segment-orange': segment('orange'),
  'segment-yellow': segment('yellow'),
  'apple-red': apple('red'),
  'apple-orange': apple('orange'),
  'apple-yellow': apple('yellow'),
});
