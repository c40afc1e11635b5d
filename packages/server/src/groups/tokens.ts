import { createHash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** 192 bits, which are 32 characters of base64. */
const TOKEN_BYTES = 24;

/** A new secret, which proves to any server that its holder is a certain member of a group. */
export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString('base64url');
}

/** What is stored in place of a token, so that a copy of the database lets nobody pose as a member. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** The token in a request's `Authorization` header, or an empty one, which opens nothing. */
export function tokenOf({ headers }: { readonly headers: IncomingHttpHeaders }): string {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
}
