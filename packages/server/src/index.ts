export { CannotOpenError, type DatabaseLocation } from './database/open.js';
export { deleteLessons, listLessons, type ListedLesson } from './lessons/host-tasks.js';
export { startServer, type RunningServer, type ServerOptions } from './server.js';
export type { WordOptions } from './wordle/words.js';
