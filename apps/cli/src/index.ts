#!/usr/bin/env node
import { exitWith } from './failure.js';
import { watchOutput } from './output.js';
import { createProgram } from './program.js';

watchOutput();
process.on('uncaughtException', exitWith);

createProgram().parseAsync().catch(exitWith);
