import { join, relative } from 'node:path';
import ts from 'typescript';
import { codeEntries, type Manifest } from './libraries.js';

const SOURCE = '@sprout-arcade/source';
const IN_FULL: ts.TypeFormatFlags =
  ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

function entriesOf({ name, folder, exports = {} }: Manifest): { title: string; file: string }[] {
  return codeEntries(exports).map(([path, files]) => ({
    title: name + path.slice(1),
    file: join(folder, files[SOURCE] ?? ''),
  }));
}

const byName = (a: ts.Symbol, b: ts.Symbol): number => (a.name < b.name ? -1 : 1);

const isTypeDeclaration = (node: ts.Node): boolean =>
  ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);

function targetOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** A type's declaration, with what it takes from a constant, as in `keyof typeof TABLE`, spelt out. */
function printDeclaration(checker: ts.TypeChecker, declaration: ts.Node): string {
  const substituteNode = (_hint: ts.EmitHint, node: ts.Node): ts.Node => {
    const isDerived = ts.isIndexedAccessTypeNode(node) || ts.isTypeOperatorNode(node);
    // A node that the checker made has no position, and is already spelt out.
    if (!isDerived || node.pos < 0 || !node.getText().includes('typeof ')) return node;
    const flags: ts.NodeBuilderFlags =
      ts.NodeBuilderFlags.NoTruncation | ts.NodeBuilderFlags.InTypeAlias;
    return checker.typeToTypeNode(checker.getTypeFromTypeNode(node), undefined, flags) ?? node;
  };
  return ts
    .createPrinter({ removeComments: true }, { substituteNode })
    .printNode(ts.EmitHint.Unspecified, declaration, declaration.getSourceFile())
    .replace(/^export /, '');
}

function describe(checker: ts.TypeChecker, named: ts.Symbol): string[] {
  const symbol = targetOf(checker, named);
  const typeOf = (value: ts.Symbol): string =>
    checker.typeToString(checker.getTypeOfSymbol(value), undefined, IN_FULL);

  if (symbol.flags & ts.SymbolFlags.Class) {
    const constructors = checker.getTypeOfSymbol(symbol).getConstructSignatures();
    const members = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
    return [
      `class ${named.name}`,
      ...constructors.map((one) => `    new ${checker.signatureToString(one, undefined, IN_FULL)}`),
      ...members
        .filter(({ name }) => !name.startsWith('#'))
        .map((member) => `    ${member.name}: ${typeOf(member)}`),
    ];
  }
  return [
    ...(symbol.flags & ts.SymbolFlags.Value ? [`${named.name}: ${typeOf(symbol)}`] : []),
    ...(symbol.declarations ?? [])
      .filter(isTypeDeclaration)
      .map((declaration) => printDeclaration(checker, declaration)),
  ];
}

/** The types of a folder that some exports name, however indirectly, and that are not among them. */
function typesBehind(checker: ts.TypeChecker, exported: ts.Symbol[], folder: string): ts.Symbol[] {
  const promised = new Set(exported.map((symbol) => targetOf(checker, symbol)));
  const reached = new Set(promised);
  const isOurs = (node: ts.Node): boolean =>
    isTypeDeclaration(node) && !relative(folder, node.getSourceFile().fileName).startsWith('..');

  const visit = (node: ts.Node): void => {
    const isPrivate = ts.isClassElement(node) && node.name && ts.isPrivateIdentifier(node.name);
    if (isPrivate || ts.isBlock(node)) return;
    const named = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const symbol = named && targetOf(checker, named);
    if (symbol && symbol.declarations?.some(isOurs)) reached.add(symbol);
    node.forEachChild(visit);
  };
  // A set's iterator also visits what is added on the way.
  for (const symbol of reached) symbol.declarations?.forEach(visit);
  return [...reached].filter((symbol) => !promised.has(symbol));
}

/** Reads some libraries, and gives a function that lists all that one of them promises. */
export function createExportLister(libraries: readonly Manifest[]): (library: Manifest) => string {
  const program = ts.createProgram(
    libraries.flatMap(entriesOf).map(({ file }) => file),
    {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      customConditions: [SOURCE],
      types: ['node'],
      // Otherwise a change in one library may reorder the unions of another.
      stableTypeOrdering: true,
    },
  );
  const checker = program.getTypeChecker();

  function exportsOf(file: string): ts.Symbol[] {
    const source = program.getSourceFile(file);
    const entry = source && checker.getSymbolAtLocation(source);
    if (!entry) throw new Error(`${file} is no module`);
    return checker.getExportsOfModule(entry);
  }

  return (library) => {
    const entries = entriesOf(library).map(({ title, file }) => ({
      title,
      symbols: exportsOf(file),
    }));
    const exported = entries.flatMap(({ symbols }) => symbols);
    const behind = typesBehind(checker, exported, library.folder);
    return [...entries, { title: 'Not exported, but part of the types above', symbols: behind }]
      .filter(({ symbols }) => symbols.length > 0)
      .flatMap(({ title, symbols }) => [
        `# ${title}`,
        ...symbols.sort(byName).flatMap((symbol) => describe(checker, symbol)),
        '',
      ])
      .join('\n')
      .replaceAll('\r\n', '\n');
  };
}
