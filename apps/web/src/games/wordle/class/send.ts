import type { Transport } from './api.js';

/** A classroom's wireless network can swallow a request without ever failing it. */
const TIMEOUT_MS = 8000;

/** Reaches the server that this page came from, if there is one. */
export const send: Transport = async (method, path, body) => {
  const response = await fetch(path, {
    method,
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
  });
  return { status: response.status, text: await response.text() };
};
