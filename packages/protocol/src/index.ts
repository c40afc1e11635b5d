export { failures, failureSchema, healthRoute, pathOf, type Failure, type Route } from './http.js';
export { SOCKET_OPTIONS, type ClientEvents, type ServerEvents } from './socket.js';
