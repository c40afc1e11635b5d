import {
  buildProgram,
  gradeByow,
  gradeDobble,
  gradeSnake,
  openSubmission,
  type Legend,
  type Sheet,
  type Submission,
} from '@sprout-arcade/grader/grade';
import type { GradeFlags } from './flags.js';
import { runGrade } from './run.js';
import { legendOf } from './world.js';

function gradeProgram(
  flags: GradeFlags,
  grade: (submission: Submission) => Promise<Sheet>,
): Promise<void> {
  const { run: command = '', build, timeLimit: seconds } = flags;
  return runGrade(flags, async (folder) => {
    const buildFault = build === undefined ? undefined : await buildProgram(build, folder);
    return grade(openSubmission({ command, seconds, folder }, buildFault));
  });
}

/** Runs `arcade grade snake`. */
export function runGradeSnake(flags: GradeFlags): Promise<void> {
  return gradeProgram(flags, (submission) => gradeSnake(submission, flags.seed));
}

/** Runs `arcade grade byow`. */
export function runGradeByow(flags: GradeFlags & Legend): Promise<void> {
  const legend = legendOf(flags);
  return gradeProgram(flags, (submission) => gradeByow(submission, flags.seed, legend));
}

/** Runs `arcade grade dobble`. */
export function runGradeDobble(flags: GradeFlags): Promise<void> {
  return gradeProgram(flags, gradeDobble);
}
