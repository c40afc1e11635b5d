/** Which letters the next game takes is not known yet, so any is kept. */
const KEPT_KEY = /^((?![A-Z]\w)[\p{L}\p{M}]+|Dead|Enter|Backspace)$/u;

/** Keys pressed while a list or a reply is awaited, which are played when it comes. */
interface KeyQueue {
  /** Starts to wait. What it returns ends the wait and gives its keys, or null if a later one began. */
  readonly begin: () => () => readonly string[] | null;
  readonly isWaiting: () => boolean;
  /** Keeps a key, and says whether it is one that a game could take. */
  readonly keep: (key: string) => boolean;
}

/** A queue that is not yet waiting. */
export function createKeyQueue(): KeyQueue {
  let queued: string[] | null = null;
  return {
    begin() {
      const keys: string[] = [];
      queued = keys;
      return () => {
        if (queued !== keys) return null;
        queued = null;
        return keys;
      };
    },
    isWaiting: () => queued !== null,
    keep(key) {
      const isKept = KEPT_KEY.test(key);
      if (isKept) queued?.push(key);
      return isKept;
    },
  };
}
