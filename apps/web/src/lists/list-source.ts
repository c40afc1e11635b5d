import {
  LIMITS,
  openFile,
  type DeckOptions,
  type ListOptions,
  type PairOptions,
  type Source,
} from '@sprout-arcade/lists';

/** What a row holds: one entry, a pair, or a card's symbols. */
export type ListKind = 'list' | 'pairs' | 'deck';

/** The user's word on the layout. Each reader takes the options that it knows. */
export type LayoutOptions = ListOptions & PairOptions & DeckOptions;

/** A file of words or cards. Text is kept as bytes, so that another encoding can be tried. */
export interface ListFile {
  readonly name: string;
  readonly contents: Source;
}

/** What was typed, any file that takes its place, and the user's word on the layout. */
export interface ListSource {
  readonly text: string;
  readonly file?: ListFile;
  readonly options: LayoutOptions;
}

/** Reads a file, but no further than a reader needs to refuse it as too large. */
export async function readListFile(file: File): Promise<ListFile> {
  const buffer = await file.slice(0, LIMITS.bytes + 1).arrayBuffer();
  return { name: file.name, contents: await openFile(new Uint8Array(buffer)) };
}

/** What to give a reader, or null while there is nothing. */
export function contentsOf({ text, file }: ListSource): Source | null {
  return file?.contents ?? (text.trim() === '' ? null : new TextEncoder().encode(text));
}
