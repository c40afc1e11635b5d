import { LIMITS, type DeckOptions, type ListOptions } from '@sprout-arcade/lists';

/** A file of words or cards. It is kept as bytes, for the reader to judge its encoding. */
export interface ListFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What was typed, any file that takes its place, and the user's word on the layout. */
export interface ListSource {
  readonly text: string;
  readonly file?: ListFile;
  readonly options: ListOptions & DeckOptions;
}

/** Reads a file, but no further than a reader needs to refuse it as too large. */
export async function readListFile(file: File): Promise<ListFile> {
  const buffer = await file.slice(0, LIMITS.bytes + 1).arrayBuffer();
  return { name: file.name, bytes: new Uint8Array(buffer) };
}

/** The bytes to read, or null while nothing has been given. */
export function bytesOf({ text, file }: ListSource): Uint8Array | null {
  return file?.bytes ?? (text.trim() === '' ? null : new TextEncoder().encode(text));
}
