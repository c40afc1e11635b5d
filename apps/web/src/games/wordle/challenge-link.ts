import { pathOf, type ModeChoice } from '@sprout-arcade/play/wordle';

/** A challenge's whole address. It is built on this page's, wherever the app is served from. */
export function challengeLink(challenge: ModeChoice & { kind: 'challenge' }): string {
  return location.origin + location.pathname + new URL(pathOf(challenge), location.href).hash;
}
