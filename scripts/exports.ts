// Compares what each library exports with the list in its exports.txt, so that no promise to outside
// programs is made or broken by accident. With --write it brings the lists up to date instead.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { LIBRARIES, ROOT, type Manifest } from './libraries.js';

const SOURCE = '@sprout-arcade/source';

function entriesOf({ name, folder, exports = {} }: Manifest): { title: string; file: string }[] {
  return Object.entries(exports).map(([path, files]) => ({
    title: name + path.slice(1),
    file: join(folder, files[SOURCE] ?? ''),
  }));
}

const program = ts.createProgram(
  LIBRARIES.flatMap(entriesOf).map(({ file }) => file),
  { strict: true, module: ts.ModuleKind.NodeNext, customConditions: [SOURCE], types: ['node'] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

function typeText(symbol: ts.Symbol): string {
  return checker.typeToString(
    checker.getTypeOfSymbol(symbol),
    undefined,
    ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope,
  );
}

function describeClass(symbol: ts.Symbol): string[] {
  const constructors = checker.getTypeOfSymbol(symbol).getConstructSignatures();
  const members = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
  return [
    `class ${symbol.name}`,
    ...constructors.map((signature) => `    new ${checker.signatureToString(signature)}`),
    ...members
      .filter(({ name }) => !name.startsWith('#'))
      .map((member) => `    ${member.name}: ${typeText(member)}`),
  ];
}

function describe(exported: ts.Symbol): string[] {
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  if (symbol.flags & ts.SymbolFlags.Class) return describeClass(symbol);
  const types = (symbol.declarations ?? [])
    .filter((node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node))
    .map((node) =>
      printer
        .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
        .replace(/^export /, ''),
    );
  return [
    ...(symbol.flags & ts.SymbolFlags.Value ? [`${exported.name}: ${typeText(symbol)}`] : []),
    ...types,
  ];
}

function listExports(library: Manifest): string {
  const sections = entriesOf(library).map(({ title, file }) => {
    const source = program.getSourceFile(file);
    const entry = source && checker.getSymbolAtLocation(source);
    if (!entry) throw new Error(`${file} is no module`);
    const symbols = checker.getExportsOfModule(entry).sort((a, b) => (a.name < b.name ? -1 : 1));
    return [`# ${title}`, ...symbols.flatMap(describe), ''].join('\n');
  });
  return sections.join('\n').replaceAll('\r\n', '\n');
}

for (const library of LIBRARIES) {
  const file = join(library.folder, 'exports.txt');
  const actual = listExports(library);
  const listed = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (actual === listed) continue;
  if (process.argv.includes('--write')) {
    writeFileSync(file, actual);
    continue;
  }
  const only = (text: string, other: string, sign: string): string[] =>
    text
      .split('\n')
      .filter((line) => !other.split('\n').includes(line))
      .map((line) => `  ${sign} ${line}`);
  console.error(
    [
      `${relative(ROOT, file)}: the exports have changed.`,
      ...only(listed, actual, '-'),
      ...only(actual, listed, '+'),
    ].join('\n'),
  );
  console.error(
    'If programs written for the last release still work, run "pnpm root:exports --write" and add a changeset.',
  );
  process.exitCode = 1;
}
