import { LESSON_ROUTES } from '../addresses.js';

/** The screens behind the teacher's page. Each is a query that names a list, lesson or homework. */
export type Screen = 'list' | 'projector' | 'results' | 'homework';

/** The teacher's page. */
export const OVERVIEW = `/${LESSON_ROUTES.teacher}`;

/** A screen's address within the app. It never holds a secret. */
export function pathTo(screen: Screen, id: string): string {
  return `${OVERVIEW}?${screen}=${id}`;
}

/** The link that opens a lesson's results on any device. A fragment is never sent, or logged. */
export function secretLink(app: string, code: string, secret: string): string {
  const url = new URL(`.${pathTo('results', code)}`, app);
  url.hash = new URLSearchParams({ secret }).toString();
  return url.href;
}
