export { loadBuiltIns } from './control/built-ins.js';
export { openMaker, type Maker } from './control/controller.js';
export type { SavedFile } from './control/download.js';
export { areAllNamed, packsOf, planOf, type Draft } from './control/draft.js';
export type { TableEdits } from './control/edit-rows.js';
export type { EditorState } from './control/editor.js';
export type { MakerHost } from './control/host.js';
export type { Job } from './control/jobs.js';
export { noticeOf, type Notice } from './control/notice.js';
export { FEWEST_SYMBOLS, withoutRepeats, type PrintPlan } from './control/plan.js';
export {
  numberBonds,
  pictureNames,
  READY_LIMITS,
  timesTables,
  type NumberRange,
  type PictureSide,
} from './control/ready-sets.js';
export { alikeRows, rowKey, rowOf, wordRows, type Cell, type Row } from './control/rows.js';
export { createTaskRunner } from './control/run-task.js';
export { findLostCards, shownNames } from './drawing/lost-cards.js';
export { lostCardsFile, type ExportFormat } from './storage/export-file.js';
export { isProjectFile, readProjectFile } from './storage/project-file.js';
