import type { Project } from '@sprout-arcade/dobble-print/maker';
import { exportFile, type ExportFormat } from '../storage/export-file.js';
import type { Editor } from './editor.js';
import type { MakerHost } from './host.js';
import { noticeOf } from './notice.js';

/** A file that the user was given, and the project that it was made from. */
export interface SavedFile {
  readonly project: Project;
  readonly format: ExportFormat;
  readonly name: string;
}

/**
 * Gives the user the deck as a file. It resolves to null if there is no deck, if another download
 * is under way, as after a double tap, or if this one fails or is cancelled.
 */
export async function download(
  host: MakerHost,
  { jobs, getState, notify }: Editor,
  format: ExportFormat,
): Promise<SavedFile | null> {
  if (jobs.getState().some(({ kind }) => kind === 'export')) return null;
  let saved: SavedFile | null = null;
  await jobs
    .run('export', async (task) => {
      // The click that asks for a file may also have ended an edit, whose cards are yet to come.
      await jobs.untilOnly('export');
      const { project } = getState();
      if (!project) return;
      const { name, content, type, problems = [] } = await exportFile(host, project, format, task);
      task.signal.throwIfAborted();
      host.download(name, content, type);
      notify(problems);
      saved = { project, format, name };
    })
    .catch((error: unknown) => notify([noticeOf(error)]));
  return saved;
}
