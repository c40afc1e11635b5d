export { clientOf, type Client } from './client.js';
export { STORES } from './stores.js';
