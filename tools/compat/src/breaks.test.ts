import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { compile } from './compile.js';
import { createProject, editBuild, removeProject, type Edit } from './install.js';
import { runProgram } from './run.js';
import { findUnusedExports } from './unused-exports.js';

function projectWith(name: string, ...edits: Edit[]) {
  const project = createProject('1.0.0');
  onTestFinished(() => removeProject(project));
  editBuild(project, name, edits);
  return project;
}

test('removing an export fails to compile and to run', () => {
  const project = projectWith('random', [/\brestoreRandom\b/g, 'renamed']);
  expect(compile(project, 'random').join()).toMatch(/no exported member.*'restoreRandom'/);
  const { status, output } = runProgram(project, 'random');
  expect(status).toBe(1);
  expect(output).toContain("does not provide an export named 'restoreRandom'");
});

test.each<[string, Edit, string]>([
  [
    'narrowing an argument',
    [/(function seededApples\(\w+: )Seed/, '$1number'],
    "'bigint' is not assignable to type 'number'",
  ],
  [
    'widening a union',
    [/type Ending =/, "$& 'drowned' |"],
    `Type '"drowned"' does not satisfy the expected type 'never'`,
  ],
  [
    'requiring a new field',
    [/interface SimulationOptions \{/, '$& speed: number;'],
    "Property 'speed' is missing",
  ],
  ['removing an optional field', [/\bmaxSteps\?/, 'renamed?'], 'maxSteps'],
])('%s fails to compile', (_, edit, error) => {
  expect(compile(projectWith('snake-core', edit), 'snake-core').join()).toContain(error);
});

test('adding an export, an optional argument, an optional field and a result passes', () => {
  const project = projectWith(
    'snake-core',
    [/export declare function seededApples/, 'export declare const added: 1;\n$&'],
    [/function seededApples\(\w+: Seed/, '$&, added?: number'],
    [/interface SimulationOptions \{/, '$& added?: number;'],
    [/interface Timeline \{/, '$& added: number;'],
  );
  expect(compile(project, 'snake-core')).toEqual([]);
  expect(runProgram(project, 'snake-core').status).toBe(0);
});

test.each<[string, RegExp, string, string, string]>([
  ['a flag', /(?<=--)hard\b/g, 'command-wordle', 'solve takes', "unknown option '--hard'"],
  ['a JSON field', /\bcardCount\b/g, 'command-dobble', 'check exits', 'cardCount: undefined'],
  ['a route', /(?<=\/api\/v1\/)class\b/g, 'http', 'teacher', '404 !== 200'],
  ['a room message', /(?<=["'`])lock(?=["'`])/g, 'rooms', 'host', "refusal: 'invalid'"],
])('dropping %s from the command fails', (_, pattern, program, title, error) => {
  const project = projectWith('cli', [pattern, 'renamed']);
  expect(compile(project, program)).toEqual([]);
  const { status, output } = runProgram(project, program, title);
  expect(status).toBe(1);
  expect(output).toContain(error);
});

test('an export that no program runs is named', () => {
  const project = projectWith('random');
  rmSync(join(project, 'programs/random.ts'));
  compile(project, 'random');
  expect(findUnusedExports(project)).toContain('restoreRandom from @sprout-arcade/random');
});
