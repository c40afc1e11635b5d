import type { Translate } from '@sprout-arcade/locales';
import type { arcadeMessages } from '@sprout-arcade/locales/arcade';

/** One row of a game's key table. It drives input, the key hints, help and touch controls. */
export interface KeyBinding<Intent = unknown, Label extends string = string> {
  /** Named as in `KeyboardEvent.key`, with letters in lower case: `x`, `Enter`, `ArrowUp`. */
  readonly keys: readonly string[];
  readonly intent: Intent;
  /** The message that says what the keys do. Rows with one label are shown together. */
  readonly label: Label;
  /** Shown in place of the keys, where there are too many to list: `A–Z`. */
  readonly caption?: string;
}

/** All the keys of one game, or of one of its screens. */
export type KeyTable<Intent = unknown, Label extends string = string> = readonly KeyBinding<
  Intent,
  Label
>[];

/** What a player reads: some key caps, and what they do. */
export interface KeyHint<Label extends string = string> {
  readonly captions: readonly string[];
  readonly label: Label;
}

const CAPTIONS = new Map([
  ['ArrowLeft', '←'],
  ['ArrowUp', '↑'],
  ['ArrowRight', '→'],
  ['ArrowDown', '↓'],
  ['Backspace', '⌫'],
  ['Escape', 'Esc'],
  [' ', 'Space'],
]);

/** The intent that a key stands for, in either letter case, or undefined. */
export function findIntent<Intent>(table: KeyTable<Intent>, key: string): Intent | undefined {
  const name = key.length === 1 ? key.toLowerCase() : key;
  return table.find((binding) => binding.keys.includes(name))?.intent;
}

function captionOf(key: string): string {
  return CAPTIONS.get(key) ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** The one key cap that stands for a row on its button. */
export function shortcutOf({ keys: [key = ''], caption }: KeyBinding): string {
  return caption ?? captionOf(key);
}

/** What a key cap says in the player's language. Letters and arrows are the same in all. */
export function keyName(caption: string, t: Translate<typeof arcadeMessages>): string {
  const isWord = caption === 'Space' || caption === 'Enter' || caption === 'Esc';
  return isWord ? t(`key.${caption}`) : caption;
}

/** One hint for each label of a table. Every row's first key comes before any row's second. */
export function keyHints<Label extends string>(table: KeyTable<unknown, Label>): KeyHint<Label>[] {
  return [...new Set(table.map((binding) => binding.label))].map((label) => ({
    label,
    captions: table
      .filter((binding) => binding.label === label)
      .flatMap(({ keys, caption }) =>
        (caption ? [caption] : keys.map(captionOf)).map((text, rank) => ({ text, rank })),
      )
      .sort((a, b) => a.rank - b.rank)
      .map(({ text }) => text)
      .filter((text, index, texts) => texts.indexOf(text) === index),
  }));
}
