export { startDialogue, type Dialogue } from './program/dialogue.js';
export { printable, ProgramFault, quote } from './program/fault.js';
export type { Program } from './program/process-group.js';
export { runProgram } from './program/run.js';
export { shellWord } from './program/shell.js';
export { playBotGame, type BotGame } from './snake/bot-game.js';
