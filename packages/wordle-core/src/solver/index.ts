export { findClash } from './clues.js';
export { storedOpener } from './openers.js';
export type { Position } from './position.js';
export type { Estimate, Progress, Solution, SolveOptions } from './solution.js';
export { createSolver, type Solver } from './solver.js';
export type { Strategy } from './strategy.js';
