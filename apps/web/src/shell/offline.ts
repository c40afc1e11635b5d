import { preferences } from './preferences.js';
import { watchForUpdates } from './update.js';

/** The cache that the service worker answers from when a translation is asked for. */
const LANGUAGES_CACHE = 'languages';

/** Fetches every game's text in the player's language, and drops that of earlier releases. */
async function cacheLanguage(home: URL): Promise<void> {
  const index = await fetch(new URL('languages.json', home));
  const files = (await index.json()) as Readonly<Record<string, readonly string[]>>;
  const urlsOf = (names: readonly string[] = []): string[] =>
    names.map((name) => new URL(name, home).href);

  const cache = await caches.open(LANGUAGES_CACHE);
  const cached = (await cache.keys()).map(({ url }) => url);
  const wanted = urlsOf(files[preferences.getState().language.toLowerCase()]);
  await cache.addAll(wanted.filter((url) => !cached.includes(url)));

  const current = urlsOf(Object.values(files).flat());
  for (const url of cached) if (!current.includes(url)) await cache.delete(url);
}

/**
 * Installs the service worker, which keeps every game, and keeps the player's language beside them.
 * A new release waits until the player takes it or closes every tab, so it never interrupts a game.
 */
export async function keepOffline(home: URL): Promise<void> {
  watchForUpdates(await navigator.serviceWorker.register(new URL('sw.js', home)));
  preferences.subscribe(() => void cacheLanguage(home).catch(console.warn));
  await cacheLanguage(home);
}
