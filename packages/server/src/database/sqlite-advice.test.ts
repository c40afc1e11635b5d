import { expect, it } from 'vitest';
import { sqliteAdvice } from './sqlite-advice.js';

it.each([
  ['win32', 'x64', /Visual C\+\+ Redistributable/],
  ['win32', 'arm64', /no build for Windows on arm64.*x64 build of Node/],
  ['freebsd', 'x64', /will not load on freebsd x64/],
] as const)('says what SQLite needs on %s %s, and offers PostgreSQL', (platform, arch, advice) => {
  expect(sqliteAdvice({ platform, arch })).toMatch(advice);
  expect(sqliteAdvice({ platform, arch })).toContain('DATABASE_URL');
});
