import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** A release's exports.json: the names that each entry had. */
type Exports = Record<string, { readonly values: string[]; readonly types: string[] }>;

/** What some files import, each as "name from entry". */
function importsOf(files: readonly string[]): Set<string> {
  const imports = files
    .flatMap((file) => [
      ...ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest).statements,
    ])
    .filter(ts.isImportDeclaration)
    .flatMap(({ importClause, moduleSpecifier }) => {
      const bindings = importClause?.namedBindings;
      if (!bindings || !ts.isNamedImports(bindings)) return [];
      const entry = (moduleSpecifier as ts.StringLiteral).text;
      return bindings.elements.map((one) => `${(one.propertyName ?? one.name).text} from ${entry}`);
    });
  return new Set(imports);
}

/**
 * The release's exports that its compiled project does not import. A value counts only if the
 * JavaScript imports it, and the compiler has already refused any import that is not used.
 */
export function findUnusedExports(project: string): string[] {
  const released = JSON.parse(readFileSync(join(project, 'exports.json'), 'utf8')) as Exports;
  const importsIn = (extension: string): Set<string> =>
    importsOf(ts.sys.readDirectory(project, [extension], ['node_modules']));
  const imported = { values: importsIn('.js'), types: importsIn('.ts') };
  return Object.entries(released).flatMap(([entry, names]) =>
    (['values', 'types'] as const).flatMap((kind) =>
      names[kind].map((name) => `${name} from ${entry}`).filter((use) => !imported[kind].has(use)),
    ),
  );
}
