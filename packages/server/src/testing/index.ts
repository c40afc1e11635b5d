export { clientOf, type Client } from './client.js';
export { createTestClock } from './clock.js';
export { start } from './start.js';
export { STORES } from './stores.js';
