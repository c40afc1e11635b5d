// Browsers may erase a site's storage, as Safari does after seven days, unless it is persistent.
import { createStore, type Host } from '@sprout-arcade/play';
import { useStore } from './use-store.js';

/** These describe this browser and not the player, so they are outside what a backup takes. */
const ASKED_AT = 'sprout-arcade-persistence/asked-at';
const HAS_WORK = 'sprout-arcade-persistence/has-work';
const DISMISSED = 'sprout-arcade-persistence/dismissed';

/** Firefox puts the question to the player, so it is not asked often. Others may agree later. */
const ASK_EVERY_MS = 30 * 24 * 3_600_000;

/** The stored names of settings and of games that last minutes. Any other item would be missed. */
const PASSING =
  /^(preferences|wordle-games\/|dobble-(game|rooms)|[\w-]+-(settings|options|looks)\.)/;

const [risk, setRisk] = createStore(false);
let hasChecked = false;

function remember(key: string): void {
  try {
    localStorage.setItem(key, '');
  } catch {
    // With storage full or blocked, it holds for this visit only.
  }
}

async function isPersistent(): Promise<boolean> {
  // A page served over plain HTTP cannot ask.
  if (!('storage' in navigator)) return false;
  if (await navigator.storage.persisted()) return true;
  if (Math.abs(Date.now() - Number(localStorage.getItem(ASKED_AT))) < ASK_EVERY_MS) return false;
  localStorage.setItem(ASKED_AT, String(Date.now()));
  return navigator.storage.persist();
}

/** Asks the browser to keep what is stored, once in a visit. */
function protectStorage(): void {
  if (hasChecked) return;
  hasChecked = true;
  isPersistent().then(
    (isKept) => setRisk(!isKept),
    () => setRisk(true),
  );
}

/** Protects storage if a stored name is that of something to lose. */
export function protectIfProgress(name: string): void {
  if (!PASSING.test(name)) protectStorage();
}

/** Protects storage for work that is not in `localStorage`, and lets later visits know of it. */
export function protectWork(): void {
  remember(HAS_WORK);
  protectStorage();
}

/** Protects storage if an earlier visit left something to lose. */
export function protectEarlierProgress({ storage }: Host): void {
  try {
    if (localStorage.getItem(HAS_WORK) !== null) protectStorage();
    storage.list('').forEach(protectIfProgress);
  } catch {
    // Where storage is blocked there is nothing to keep.
  }
}

/** Whether the player has something to lose, and the browser has not agreed to keep it. */
export function useIsAtRisk(): boolean {
  return useStore(risk);
}

/** Whether the home page's warning has been closed. Where storage is blocked there is nothing to keep. */
export function isWarningDismissed(): boolean {
  try {
    return localStorage.getItem(DISMISSED) !== null;
  } catch {
    return true;
  }
}

/** Closes the home page's warning for good. */
export function dismissWarning(): void {
  remember(DISMISSED);
}
