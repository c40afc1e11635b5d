import {
  isProject,
  LIMITS,
  PrintError,
  readProject,
  type Project,
} from '@sprout-arcade/dobble-print/maker';
import type { Notice } from '../control/notice.js';

/** A project says what it is in its first line. This leaves room for one that a tool has reordered. */
const START_BYTES = 1_000_000;

/** A browser numbers a second download of one name: `class.deck (1).json`. */
const PROJECT_NAME = /\.deck[^.]*\.json$/i;

/** Whether a file is named as a project, or is one under another name. */
export async function isProjectFile(file: File): Promise<boolean> {
  if (PROJECT_NAME.test(file.name)) return true;
  return isProject(new Uint8Array(await file.slice(0, START_BYTES).arrayBuffer()));
}

/** The project in a user's file, or what is wrong with it. */
export async function readProjectFile(file: File): Promise<Project | Notice> {
  // One byte past the limit is enough for a refusal.
  const buffer = await file.slice(0, LIMITS.projectBytes + 1).arrayBuffer();
  try {
    return readProject(new Uint8Array(buffer));
  } catch (error) {
    if (!(error instanceof PrintError)) throw error;
    return { ...error.problem, file: file.name };
  }
}
