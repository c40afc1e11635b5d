import { createStore } from '@sprout-arcade/play';

/**
 * Whether there is a newer release than this page's. It is `waiting` once it has been fetched, and
 * `active` once another tab has taken it, when this release's files are gone.
 */
const [update, setUpdate] = createStore<'none' | 'waiting' | 'active'>('none');
export { update };

let newWorker: ServiceWorker | undefined;

/** Follows each new service worker that would take over from the one that serves this page. */
export function watchForUpdates(registration: ServiceWorkerRegistration): void {
  function follow(worker: ServiceWorker | null): void {
    // The first visit's worker holds the release that is already running.
    if (!worker || !navigator.serviceWorker.controller) return;
    const note = (): void => {
      if (worker.state !== 'installed' && worker.state !== 'activating') return;
      newWorker = worker;
      setUpdate(worker.state === 'installed' ? 'waiting' : 'active');
    };
    worker.addEventListener('statechange', note);
    note();
  }
  follow(registration.waiting);
  follow(registration.installing);
  registration.addEventListener('updatefound', () => follow(registration.installing));
}

/** Reloads the page with the newest release that is on the device. A plain reload keeps the old one. */
export function reloadNewest(): void {
  if (newWorker?.state === 'installed') {
    newWorker.addEventListener('statechange', () => location.reload(), { once: true });
    newWorker.postMessage({ type: 'SKIP_WAITING' });
  } else location.reload();
}
