export { clientOf, type Client } from './client.js';
export { createTestClock } from './clock.js';
export { STORES } from './stores.js';
export { accepted, callerOf, lessonAt } from './lessons.js';
export { start } from './start.js';
