export { findClash, type Clue } from './clues.js';
export { storedOpener } from './openers.js';
export type { Estimate, Position, Progress, Solution, SolveOptions } from './position.js';
export { createSolver, type Solver } from './solver.js';
export type { Strategy } from './strategy.js';
