import type { codec, loadFont } from '@sprout-arcade/dobble-print/browser';
import type { FontLoader, PictureCodec } from '@sprout-arcade/dobble-print/maker';
import type { Reads } from '../support/shapes.js';

export type Values = [Reads<typeof codec, PictureCodec>, Reads<typeof loadFont, FontLoader>];
