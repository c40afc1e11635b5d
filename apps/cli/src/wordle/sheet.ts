import type { Host, KeyHint } from '@sprout-arcade/play';
import type { ModeChoice, WordleController, WordleText } from '@sprout-arcade/play/wordle';
import type { Line } from '../terminal/layout.js';
import type { View } from '../terminal/view.js';
import type { Palette } from './tiles.js';

/** A screen that covers the board until Escape. */
export interface Sheet extends Pick<View, 'draw' | 'press'> {
  readonly hints: readonly KeyHint[];
  /** Called once as it goes, to end its worker. */
  readonly close?: () => void;
}

/** What a sheet may ask of the view. */
export interface SheetContext {
  readonly host: Host;
  readonly wordle: WordleController;
  readonly t: WordleText;
  readonly palette: () => Palette;
  /** Puts another sheet over this one. */
  readonly show: (sheet: Sheet) => void;
  /** Closes the topmost sheet. */
  readonly back: () => void;
  /** Closes every sheet, and opens a mode. */
  readonly play: (mode: ModeChoice) => void;
  readonly redraw: () => void;
}

/** Some lines, with blank ones after them up to a height, so that what is around them keeps still. */
export function padded(lines: readonly Line[], height: number): Line[] {
  return [...lines, ...Array.from({ length: height - lines.length }, () => '')];
}

/** The choice that one of two keys leads to, going round at the ends. Other keys lead to none. */
export function stepAcross<Choice>(
  choices: readonly Choice[],
  current: Choice,
  key: string,
  [back, forward]: readonly [string, string] = ['ArrowLeft', 'ArrowRight'],
): Choice | undefined {
  if (key !== back && key !== forward) return undefined;
  return choices.at((choices.indexOf(current) + (key === back ? -1 : 1)) % choices.length);
}
