import { join, relative } from 'node:path';
import ts from 'typescript';

function readConfig(project: string): ts.ParsedCommandLine {
  const file = ts.readJsonConfigFile(join(project, 'tsconfig.json'), (path) =>
    ts.sys.readFile(path),
  );
  return ts.parseJsonSourceFileConfigFileContent(file, ts.sys, project);
}

/** Other people's declarations are most of what the compiler reads, and are the same each time. */
const thirdPartyFiles = new Map<string, ts.SourceFile | undefined>();

const isThirdParty = (path: string): boolean => path.includes('/node_modules/.pnpm/');

function createHost(project: string, options: ts.CompilerOptions): ts.CompilerHost {
  const host = ts.createCompilerHost(options);
  return {
    ...host,
    getCurrentDirectory: () => project,
    getSourceFile(path, version) {
      if (!isThirdParty(path)) return host.getSourceFile(path, version);
      if (!thirdPartyFiles.has(path)) thirdPartyFiles.set(path, host.getSourceFile(path, version));
      return thirdPartyFiles.get(path);
    },
  };
}

/**
 * Compiles a project's files, or those whose path includes `only`, and gives each error as a line.
 * Our own declarations are checked too, since a broken import in one would quietly become `any`.
 */
export function compile(project: string, only = ''): string[] {
  const { fileNames, options, errors } = readConfig(project);
  const roots = fileNames.filter((file) => relative(project, file).includes(only));
  const host = createHost(project, options);
  const program = ts.createProgram(roots, options, host);
  const diagnostics = program
    .getSourceFiles()
    .filter(({ fileName }) => !isThirdParty(fileName))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]);
  return [
    ...errors,
    ...program.getOptionsDiagnostics(),
    ...diagnostics,
    ...program.emit().diagnostics,
  ].map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
}
