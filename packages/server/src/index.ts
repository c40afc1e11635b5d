export { CannotOpenError, type DatabaseLocation } from './database/open.js';
export { startServer, type RunningServer, type ServerOptions } from './server.js';
export type { WordOptions } from './wordle/words.js';
