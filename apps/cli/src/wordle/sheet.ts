import type { KeyHint } from '@sprout-arcade/play';
import type { Mode, Wordle, WordleText } from '@sprout-arcade/play/wordle';
import type { View } from '../terminal/view.js';
import type { Palette } from './leaves.js';

/** A screen that covers the board until Escape. */
export interface Sheet extends Pick<View, 'draw' | 'press'> {
  readonly hints: readonly KeyHint[];
  /** Called once as it goes, to end its worker. */
  readonly close?: () => void;
}

/** What a sheet may ask of the view. */
export interface SheetContext {
  readonly wordle: Wordle;
  readonly t: WordleText;
  readonly palette: () => Palette;
  /** Puts another sheet over this one. */
  readonly show: (sheet: Sheet) => void;
  /** Closes every sheet, and opens a mode. */
  readonly play: (mode: Mode) => void;
  readonly redraw: () => void;
}
