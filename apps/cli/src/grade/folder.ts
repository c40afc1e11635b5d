import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { marksCsv, printable, sheetText, type Sheet } from '@sprout-arcade/grader/grade';
import { ExitStatus, InputError, systemReason } from '../failure.js';
import { print, showProgress } from '../output.js';
import { note, requireWritable, writeUserFile } from '../user-file.js';
import type { GradeFlags } from './flags.js';

const MOST_NAMED = 5;

/** What unpacking an archive or keeping it in git leaves beside the submissions. */
const isClutter = (name: string): boolean => name.startsWith('.') || name === '__MACOSX';

function explaining<Result>(what: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    const reason = systemReason(error);
    throw reason ? new InputError(`cannot ${what}: ${reason}.`) : error;
  }
}

/** The folders in a folder. Loose files are named, since each may be somebody's unpacked work. */
function listSubmissions(folder: string, out: string): string[] {
  const names = explaining(`read ${folder}`, () => readdirSync(folder))
    .filter((name) => !isClutter(name) && resolve(folder, name) !== resolve(out))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  const isFolder = (name: string): boolean =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory() ?? false;
  const [folders, files] = [names.filter(isFolder), names.filter((name) => !isFolder(name))];
  const advice = 'Unpack each submission into a folder of its own.';
  if (folders.length === 0) throw new InputError(`${folder} holds no folders. ${advice}`);
  if (files.length > 0) {
    const others = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : '';
    note(`Not graded: ${files.slice(0, MOST_NAMED).join(', ')}${others}. ${advice}`);
  }
  return folders;
}

/** Grades each submission in turn, so that none is slowed by another or shares its save. */
export async function gradeFolder(
  folder: string,
  { out = 'grades', json }: GradeFlags,
  grade: (folder: string) => Promise<Sheet>,
): Promise<void> {
  const names = listSubmissions(folder, out);
  const csv = join(out, 'marks.csv');
  explaining(`write ${out}`, () => mkdirSync(out, { recursive: true }));
  requireWritable(csv);

  const submissions: (Sheet & { name: string })[] = [];
  for (const name of names) {
    showProgress(`Grading ${submissions.length + 1} of ${names.length}…`);
    const sheet = await grade(join(folder, name));
    showProgress('');
    submissions.push({ name, ...sheet });
    await writeUserFile(join(out, `${name}.txt`), sheetText(sheet));
    if (sheet.score < sheet.outOf) process.exitCode = ExitStatus.NEGATIVE_ANSWER;
    if (!json) await print(`${`${sheet.score}/${sheet.outOf}`.padStart(7)}  ${printable(name)}\n`);
  }
  await writeUserFile(csv, marksCsv(submissions));
  await print(
    json
      ? `${JSON.stringify({ submissions })}\n`
      : `Wrote ${csv}, and a report for each beside it.\n`,
  );
}
