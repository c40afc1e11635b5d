import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { compile } from './compile.js';
import { createProject, removeProject, SAMPLES } from './install.js';
import { runProgram } from './run.js';
import { findUnusedExports } from './unused-exports.js';

describe.each(readdirSync(SAMPLES))('what was written for release %s', (release) => {
  const programs = readdirSync(join(SAMPLES, release, 'programs')).map((file) =>
    basename(file, '.ts'),
  );
  let project: string;
  let errors: string[];

  beforeAll(() => {
    project = createProject(release);
    errors = compile(project);
    return () => removeProject(project);
  });

  test('compiles against the built declarations', () => {
    expect(errors).toEqual([]);
  });

  test('uses every export that the release had', () => {
    expect(findUnusedExports(project)).toEqual([]);
  });

  test.each(programs)('still runs: %s', (name) => {
    const { status, output } = runProgram(project, name);
    expect(status, output).toBe(0);
    expect(output).toContain('✔');
  });
});
