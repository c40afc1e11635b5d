// Marking has an entry of its own, so that the commands that rank bots do not load it.
export { checkWorld } from './byow/check.js';
export { gradeByow } from './byow/grade.js';
export { readWorld, USUAL_LEGEND, type Legend } from './byow/world.js';
export { gradeDobble } from './dobble/grade.js';
export { printable, ProgramFault } from './program/fault.js';
export { shellWord } from './program/shell.js';
export { buildProgram, openSubmission, type Submission } from './program/submission.js';
export { gradescopeResults, marksCsv, sheetText } from './sheet/report.js';
export type { Sheet } from './sheet/sheet.js';
export { gradeSnake } from './snake-rules/grade.js';
export { tryFewAnswers, type Start } from './wordle-server/few-answers.js';
export { gradeWordle } from './wordle-server/grade.js';
export { sendSteps } from './wordle-server/send.js';
export { serverAt } from './wordle-server/server.js';
export { withServer } from './wordle-server/start.js';
export { readSteps } from './wordle-server/steps.js';
