/** The names of the work in a database and in a backup. Other items hold what was set aside. */
export const ITEMS = { project: 'maker-project.deck.json', draft: 'maker-draft.json' } as const;

/** Texts by name. */
export type Texts = Readonly<Record<string, string>>;

/** New texts by name. An undefined one removes its item. */
export type Changes = Readonly<Record<string, string | undefined>>;

/** Named texts that may be too large for `localStorage`. Each method rejects if storage is blocked. */
export interface TextDatabase {
  readonly read: (name: string) => Promise<string | undefined>;
  readonly readAll: () => Promise<Texts>;
  readonly names: () => Promise<string[]>;
  /**
   * Stores all the changes or none. `mayReplace` is shown the texts that they would replace, in the
   * same transaction, so that no tab can write in between. If it refuses, the result is false.
   */
  readonly write: (changes: Changes, mayReplace?: (stored: Changes) => boolean) => Promise<boolean>;
}

/** A database, and the work that it refused, which can be played or exported until the tab closes. */
export interface WorkStore extends Pick<TextDatabase, 'read' | 'names' | 'write'> {
  /** Like `read`, but unsaved work comes first. */
  readonly readLatest: (name: string) => Promise<string | undefined>;
  /** Every item, with unsaved work in place of what is stored. */
  readonly readAllLatest: () => Promise<Texts>;
  /** Keeps work that could not be stored in memory, until a write succeeds. */
  readonly holdUnsaved: (changes: Changes) => void;
}

/** A store over a database, with nothing unsaved. */
export function createWorkStore(database: TextDatabase): WorkStore {
  let unsaved: Changes = {};
  return {
    read: database.read,
    names: database.names,
    readLatest: async (name) => (name in unsaved ? unsaved[name] : database.read(name)),
    async readAllLatest() {
      const all = Object.entries({ ...(await database.readAll()), ...unsaved });
      return Object.fromEntries(
        all.filter((item): item is [string, string] => item[1] !== undefined),
      );
    },
    async write(changes, mayReplace) {
      const isWritten = await database.write(changes, mayReplace);
      if (isWritten) unsaved = {};
      return isWritten;
    },
    holdUnsaved(changes) {
      unsaved = changes;
    },
  };
}
