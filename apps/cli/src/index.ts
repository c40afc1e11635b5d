#!/usr/bin/env node
import { exitWith } from './failure.js';
import { createProgram } from './program.js';

// A reader that has seen enough, such as `head`, closes the pipe. That is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'EOF') process.exit();
    exitWith(error);
  });
}
process.on('uncaughtException', exitWith);

createProgram().parseAsync().catch(exitWith);
