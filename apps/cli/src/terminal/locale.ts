/** The terminal's languages as BCP 47 tags, the most wanted first, in the order that gettext uses. */
export function terminalLanguages(env: NodeJS.ProcessEnv): string[] {
  // Windows sets none of these variables, but Intl knows its locale.
  const locale =
    [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean) ??
    new Intl.DateTimeFormat().resolvedOptions().locale;
  if (/^(?:C|POSIX)(?:\.|$)/.test(locale)) return ['en'];
  return [...(env.LANGUAGE ?? '').split(':'), locale]
    .filter(Boolean)
    .map((name) => name.replace(/[.@].*/, '').replaceAll('_', '-'));
}
