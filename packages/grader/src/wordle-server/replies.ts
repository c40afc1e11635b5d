import { GuessResult, ReplyStatus } from '@sprout-arcade/wordle-core';
import { ProgramFault, quote } from '../program/fault.js';
import type { Post } from './server.js';

/** The reply to a guess. A field that is not as the protocol says is kept, to be shown. */
export interface Reply {
  readonly status: number;
  readonly results: readonly unknown[];
}

const MAX_USER_ID = 2 ** 32 - 1;

function fieldOf(body: unknown, name: string): unknown {
  return typeof body === 'object' && body !== null ? Reflect.get(body, name) : undefined;
}

function malformed(route: string, body: unknown, lacks: string): ProgramFault {
  const text = quote(JSON.stringify(body));
  return new ProgramFault('exited', `answered POST /${route} with ${text}, which lacks ${lacks}`);
}

/** Connects a user, and gives their id. */
export async function sendConnect(post: Post): Promise<number> {
  const body = await post('connect', {});
  const id = fieldOf(body, 'user_id');
  if (typeof id === 'number' && Number.isInteger(id) && id >= 0 && id <= MAX_USER_ID) return id;
  throw malformed('connect', body, `a user_id that is a number from 0 to ${MAX_USER_ID}`);
}

/** Sends one user's guess. */
export async function sendGuess(post: Post, id: number, guess: string): Promise<Reply> {
  const body = await post('guess', { user_id: id, guess });
  const [status, results] = [fieldOf(body, 'reply_status'), fieldOf(body, 'guess_results')];
  if (typeof status !== 'number') throw malformed('guess', body, 'a reply_status that is a number');
  return { status, results: Array.isArray(results) ? results : [] };
}

function nameIn(codes: Readonly<Record<string, number>>, code: unknown): string {
  return Object.keys(codes).find((name) => codes[name] === code) ?? quote(JSON.stringify(code));
}

/** A status by the assignment's name for it. */
export const statusName = (status: number): string => nameIn(ReplyStatus, status);

const MOST_RESULTS_SHOWN = 30;

/** Results by the assignment's names for them. */
export function resultNames(results: readonly unknown[]): string {
  const names = results.slice(0, MOST_RESULTS_SHOWN).map((result) => nameIn(GuessResult, result));
  return names.join(' ') || 'no results';
}

/** A reply in words. The results of a refused guess mean nothing, and are left out. */
export function describeReply({ status, results }: Reply): string {
  const isRefusal = status === ReplyStatus.WORD_NOT_FOUND || status === ReplyStatus.INVALID_USER;
  return isRefusal ? statusName(status) : `${statusName(status)}, with ${resultNames(results)}`;
}

/** Whether two lists of results are the same. */
export function areSameResults(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((result, place) => result === b[place]);
}
