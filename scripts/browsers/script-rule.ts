import { AST_NODE_TYPES, ESLintUtils, type TSESTree } from '@typescript-eslint/utils';
import ts from 'typescript';
import { browsersLacking, FEATURES, featuresIn } from './support.js';

/** The files that declare what a platform provides. A package's tests give it Node's types too. */
const PLATFORM_TYPES = /\/lib\.[\w.]+\.d\.ts$|\/(@types\/node|undici-types)\//;

const MEMBER = 'MemberExpression[computed=false]';
const DESTRUCTURED = 'ObjectPattern > Property[computed=false]';

/** By the name of a member and then of its owner, the browsers that lack it. Globals belong to `Window`. */
const MISSING = new Map<string, Map<string, string>>();
const { builtins } = FEATURES.javascript;
const GLOBALS = [FEATURES.api, builtins].flatMap(featuresIn);
for (const [owner, members] of [
  ['Window', GLOBALS] as const,
  ...[...GLOBALS, ...featuresIn(builtins?.Intl)].map(
    ([name, feature]) => [name, featuresIn(feature)] as const,
  ),
]) {
  for (const [listed, feature] of members) {
    const browsers = browsersLacking(feature);
    // MDN lists a constructor under its class's own name.
    if (!browsers || listed === owner) continue;
    const name = listed.replace(/_static$/, '');
    const holder = name === listed ? owner : `typeof ${owner}`;
    MISSING.set(name, (MISSING.get(name) ?? new Map<string, string>()).set(holder, browsers));
  }
}

/** MDN's name for one of TypeScript's types. */
function listedName(name: string): string {
  return name
    .replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/g, '')
    .replace(/^globalThis$/, 'Window');
}

/** What MDN may list a member of this type under: the type, those it extends, or a class's variable. */
function ownersOf(type: ts.Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
  const declared = (type as Partial<ts.TypeReference>).target ?? type;
  const holder = type.getSymbol()?.declarations?.[0]?.parent as ts.NamedDeclaration | undefined;
  const names = [type.getSymbol()?.name, holder?.name?.getText()].filter(
    (name) => name !== undefined,
  );
  if (names.some((name) => /\d(Clamped)?Array/.test(name))) names.push('TypedArray');
  // `Response.json` is newer than the method of that name, so a class is told from its instances.
  const isStatic =
    type.getProperty('prototype') ?? (type.getSymbol()?.flags ?? 0) & ts.SymbolFlags.ValueModule;
  if (isStatic) names.push(...names.map((name) => `typeof ${name}`));
  return [...names.map(listedName), ...(declared.getBaseTypes() ?? []).flatMap(ownersOf)];
}

function isFromPlatform(symbol: ts.Symbol | undefined): boolean {
  const declarations = symbol?.declarations ?? [];
  return declarations.some((each) => PLATFORM_TYPES.test(each.getSourceFile().fileName));
}

/**
 * Refuses a global, method or property that one of the oldest browsers lacks. It goes by types, so
 * it also sees the members of an instance, which eslint-plugin-compat does not.
 */
const oldestBrowsers = ESLintUtils.RuleCreator.withoutDocs({
  meta: {
    type: 'problem',
    schema: [],
    messages: { missing: '{{name}} is missing in {{browsers}}.' },
  },
  create(context) {
    const services = ESLintUtils.getParserServices(context);

    function report(node: TSESTree.Node, name: string, owners: readonly string[]): void {
      const browsers = owners.map((owner) => MISSING.get(name)?.get(owner)).find(Boolean);
      if (browsers) context.report({ node, messageId: 'missing', data: { name, browsers } });
    }

    function checkMember(object: TSESTree.Node, key: TSESTree.Node): void {
      // Types are slow to work out, so the name is looked at first.
      if (key.type !== AST_NODE_TYPES.Identifier || !MISSING.has(key.name)) return;
      const type = services.getTypeAtLocation(object).getNonNullableType();
      const apparent = services.program.getTypeChecker().getApparentType(type);
      if (isFromPlatform(apparent.getProperty(key.name))) report(key, key.name, ownersOf(apparent));
    }

    function checkGlobals(program: TSESTree.Program): void {
      const { through, variables } = context.sourceCode.getScope(program);
      for (const reference of [...through, ...variables.flatMap((each) => each.references)]) {
        const { identifier, isValueReference } = reference;
        if (isValueReference) report(identifier, identifier.name, ['Window']);
      }
    }

    return {
      [MEMBER]: (node: TSESTree.MemberExpression) => checkMember(node.object, node.property),
      [DESTRUCTURED]: (node: TSESTree.Property) => checkMember(node.parent, node.key),
      [AST_NODE_TYPES.Program]: checkGlobals,
    };
  },
});

/** This module is an ESLint plugin. */
export const rules = { 'oldest-browsers': oldestBrowsers };
