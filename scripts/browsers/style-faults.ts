import type { Identifier } from '@mdn/browser-compat-data';
import { parse, type ChildNode, type Node } from 'postcss';
import { browsersLacking, FEATURES, featuresIn } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = FEATURES.css;

/** A browser that ignores one of these shows a page that is just as usable. */
const OPTIONAL = new Set(['text-wrap', 'content-visibility', 'print-color-adjust']);
/** A browser without these prints on the paper that its user chooses. */
const PAPER = new Set(['@page', 'size']);
/** The build rewrites these for the oldest browsers. */
const COMPILED = new Set(['light-dark()']);
/** A name with a prefix is meant for one engine alone. */
const PREFIXED = /^:?-(webkit|moz)-/;

/** MDN lists some functions under the type that they give, such as `light-dark()` under colours. */
const FUNCTIONS = new Map([
  ...[types?.color, types?.image, types?.['basic-shape'], types?.['easing-function']].flatMap(
    featuresIn,
  ),
  ...featuresIn(types),
  ['linear', types?.['easing-function']?.['linear-function']] as const,
]);

const matches = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [];

type Use = readonly [name: string, feature: Identifier | undefined];

/** The features that one rule or declaration uses, without those of the rules within it. */
function usesOf(node: ChildNode): Use[] {
  if (node.type === 'comment') return [];
  if (node.type === 'rule')
    return matches(node.selector, /(?<=:)[\w-]+/g).map((name) => [`:${name}`, selectors?.[name]]);
  if (node.type === 'atrule') {
    const rule = atRules?.[node.name];
    const conditions = matches(node.params, /(?<=\()[\w-]+|[\w-]+(?=\()/g);
    return [[`@${node.name}`, rule], ...conditions.map((name): Use => [name, rule?.[name]])];
  }
  const { prop } = node;
  if (OPTIONAL.has(prop) || PREFIXED.test(prop)) return [];
  const value = node.value.replace(/"[^"]*"|'[^']*'|--[\w-]+|#\w+/g, '');
  const property = properties?.[prop];
  return [
    [prop, property],
    ...matches(value, /[\w-]+/g).map((word): Use => [`${prop}: ${word}`, property?.[word]]),
    ...matches(value, /[\w-]+(?=\()/g).map((name): Use => [`${name}()`, FUNCTIONS.get(name)]),
    ...matches(value, /(?<=\d)[a-z]+/g).map((unit): Use => [
      `the unit ${unit}`,
      types?.length?.[unit],
    ]),
  ];
}

/** Whether a node is within an `@supports` rule that asks about this very feature. */
function isGuarded({ parent }: Node, name: string): boolean {
  if (!parent) return false;
  const { name: rule, params } = parent as { name?: string; params?: string };
  const word = /[\w-]+(?=\W*$)/.exec(name)?.[0] ?? name;
  const asks = rule === 'supports' && !params?.startsWith('not') && params?.includes(word) === true;
  return asks || isGuarded(parent, name);
}

/** What a style sheet uses that one of the oldest browsers lacks, each as `line: sentence`. */
export function styleFaults(css: string): string[] {
  const faults: string[] = [];
  parse(css).walk((node) => {
    for (const [name, feature] of usesOf(node)) {
      if (COMPILED.has(name) || PAPER.has(name) || PREFIXED.test(name)) continue;
      // The build adds the prefixes that these browsers need.
      const browsers = browsersLacking(feature, { allowPrefix: true });
      if (browsers && !isGuarded(node, name))
        faults.push(`${node.source?.start?.line ?? 0}: ${name} is missing in ${browsers}.`);
    }
  });
  return faults;
}
