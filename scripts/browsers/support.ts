import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from './oldest.js';

/** MDN's record of which browser has which feature. */
export const FEATURES = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

const COMPAT = '__compat';
const compareVersions = new Intl.Collator('en', { numeric: true }).compare;

/** A version may be `≤37`, and is `false` or `preview` while no release has the feature. */
function isBy(version: string | false | undefined, release: string): boolean {
  const number = /[\d.]+/.exec(String(version))?.[0];
  return number !== undefined && compareVersions(number, release) <= 0;
}

/** The features listed under another, by name. */
export function featuresIn(parent: Identifier | undefined): [string, Identifier][] {
  return Object.entries(parent ?? {}).filter(([name]) => name !== COMPAT);
}

/** Names the oldest browsers that lack a feature. It is empty if none does, or if MDN does not know it. */
export function browsersLacking(
  feature: Identifier | undefined,
  { allowPrefix = false } = {},
): string {
  const support = feature?.[COMPAT]?.support;
  if (!support) return '';
  const holdsIn = (release: string, range: SimpleSupportStatement): boolean =>
    isBy(range.version_added, release) &&
    !isBy(range.version_removed, release) &&
    !range.flags &&
    !range.alternative_name &&
    (allowPrefix || !range.prefix);
  return Object.entries(OLDEST_BROWSERS)
    .filter(([browser, release]) => {
      const ranges = [support[browser as keyof typeof OLDEST_BROWSERS] ?? []].flat();
      return !ranges.some((range) => holdsIn(release, range));
    })
    .map(([browser, release]) => `${browser} ${release}`)
    .join(' and ');
}
