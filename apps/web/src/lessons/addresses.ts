// The addresses that a teacher hands out. Each is one level below the app, as on a static host.

/** The routes of lessons: the teacher's page, where pupils join, and where they do homework. */
export const LESSON_ROUTES = { teacher: 'lessons', join: 'join', homework: 'homework' } as const;

/** The name of the join code in the join page's query. */
export const CODE_PARAMETER = 'code';

/** The app may be served under a path, which a relative address keeps only after a slash. */
function pageOf(app: string, route: string): URL {
  const { origin, pathname } = new URL(app);
  return new URL(route, origin + pathname.replace(/\/?(index\.html)?$/, '/'));
}

/** Where pupils join a lesson on the app at an address. With a code, they need not type it. */
export function joinLink(app: string, code?: string): string {
  const url = pageOf(app, LESSON_ROUTES.join);
  if (code) url.searchParams.set(CODE_PARAMETER, code);
  return url.href;
}

/** Where pupils play a code from `writeHomework`. It is in the fragment, which no host is sent. */
export function homeworkLink(app: string, code: string): string {
  return `${pageOf(app, LESSON_ROUTES.homework).href}#${code}`;
}
