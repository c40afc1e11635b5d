export { cautiousMove as searchMove } from './simple.js';
