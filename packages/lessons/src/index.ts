// Join codes and personal codes are made and read as a room's code is, and names as a nickname is.
export {
  makeRoomCode as makeCode,
  readNickname as readName,
  readRoomCode as readCode,
  ROOM_CODE_COUNT as CODE_COUNT,
} from '@sprout-arcade/dobble-core/room';
export {
  ACTIVITY_KINDS,
  activitySchema,
  makeActivity,
  type Activity,
  type ActivityProblem,
} from './activity.js';
export { applyCommand, commandSchema, renameIn, type LessonCommand } from './class/commands.js';
export {
  createLesson,
  newLessonSchema,
  phaseOf,
  PHASES,
  readLesson,
  type Lesson,
  type NewLesson,
  type Phase,
  type Pupil,
} from './class/lesson.js';
export { joinLesson, resumeLesson, type Admission } from './class/pupils.js';
export {
  viewAlone,
  viewAsPupil,
  viewAsTeacher,
  type PupilView,
  type TeacherView,
} from './class/views.js';
export { readHomework, writeHomework } from './homework/link.js';
export {
  addReceipts,
  FINDINGS,
  receiptsSchema,
  reportReceipts,
  type Finding,
  type HeldReceipt,
} from './homework/pile.js';
export { writeReceipt } from './homework/receipt.js';
export { DAY_MS, LESSON_LIMITS } from './limits.js';
export { listSchema, makeList, type Entry, type ListProblem, type WordList } from './list.js';
export { blankedClue } from './play/blank.js';
export { attemptSchema, playAttempt, type Attempt, type Move } from './play/moves.js';
export { playSchema, stepsSchema, type Play, type Step } from './play/steps.js';
export type { Shape, TileRow } from './play/tiles.js';
export {
  viewPlay,
  type EndedTurn,
  type MatchTask,
  type PlayView,
  type SpellTask,
} from './play/view.js';
export { LESSON_REFUSALS, type LessonRefusal, type Refused } from './refusal.js';
export {
  MARKS,
  reportSteps,
  type PupilId,
  type PupilReport,
  type WordReport,
  type WordReports,
} from './results/report.js';
export { missedList, summarise, type Summary } from './results/summary.js';
export { describeReport, resultsTable, type TableLabels } from './results/table.js';
