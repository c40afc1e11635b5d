import { gradescopeResults, sheetText, type Sheet } from '@sprout-arcade/grader/grade';
import { ExitStatus, InputError } from '../failure.js';
import { print, showProgress } from '../output.js';
import { requireWritable, writeUserFile } from '../user-file.js';
import type { GradeFlags } from './flags.js';
import { gradeFolder } from './folder.js';

/** Grades one program, or a folder of them, and gives the results as the flags ask. */
export async function runGrade(
  flags: GradeFlags,
  grade: (folder?: string) => Promise<Sheet>,
): Promise<void> {
  const { submissions, out, gradescope, json } = flags;
  // Any program can list the processes, and this one's arguments hold the seed.
  process.title = 'arcade grade';
  if (submissions !== undefined) return gradeFolder(submissions, flags, grade);
  if (out !== undefined) throw new InputError('--out is for a class. Add --submissions FOLDER.');
  if (gradescope === '-' && json) {
    throw new InputError('--json and --gradescope cannot both write to standard output.');
  }
  if (gradescope !== undefined) requireWritable(gradescope);

  showProgress('Grading…');
  const sheet = await grade();
  showProgress('');
  if (sheet.score < sheet.outOf) process.exitCode = ExitStatus.NEGATIVE_ANSWER;
  if (gradescope !== undefined) await writeUserFile(gradescope, gradescopeResults(sheet));
  if (gradescope !== '-') await print(json ? `${JSON.stringify(sheet)}\n` : sheetText(sheet));
}
