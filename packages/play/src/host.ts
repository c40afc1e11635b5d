/** Named pieces of text that outlive the program. Any method may throw: disks fill, browsers block. */
export interface TextStorage {
  readonly read: (name: string) => string | null;
  /** Replaces the text whole, or throws and leaves the earlier text as it was. */
  readonly write: (name: string, text: string) => void;
  readonly remove: (name: string) => void;
  /** Moves what is stored to an unused name, byte for byte. */
  readonly rename: (name: string, newName: string) => void;
  /** The whole names of what is stored as `folder/…`, in any order; with `''`, of everything. */
  readonly list: (folder: string) => string[];
}

/** An item that could not be used, and the name that it is now kept under. */
export interface SetAside {
  readonly code: 'damaged' | 'newer';
  readonly name: string;
  readonly keptAs: string;
}

/** Something that the player should be told about stored data. None of these stops a game. */
export type StorageProblem =
  SetAside | { readonly code: 'unreadable' | 'unsaved'; readonly name: string };

/** All that a controller needs from the browser or terminal that it runs in. */
export interface Host {
  readonly storage: TextStorage;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** An unpredictable whole number from 0 to 2³² − 1. */
  readonly newSeed: () => number;
  readonly report: (problem: StorageProblem) => void;
}
