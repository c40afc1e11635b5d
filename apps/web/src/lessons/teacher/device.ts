// This browser's library and server, which every one of the teacher's screens shares.
import { host } from '../../shell/host.js';
import { lessonServer } from '../control/server.js';
import { openServerAccess } from './control/server-access.js';
import { openLibrary } from './storage/library.js';

/** What the teacher keeps on this device. */
export const library = openLibrary(host);

/** The server that this page came from, if there is one. */
export const server = lessonServer();

/** That server, as this device may use it. */
export const access = openServerAccess(server.call, library);
