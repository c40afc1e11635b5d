export { clientOf, type Client } from './client.js';
export { createTestClock } from './clock.js';
export { STORES } from './stores.js';
