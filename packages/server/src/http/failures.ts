import { STATUS_CODES } from 'node:http';
import type { Failure } from '@sprout-arcade/protocol';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { UnavailableError } from '../unavailable.js';

/** A request that a route turned down, with a reason that a program can act on. */
export class RefusalError extends Error {
  readonly statusCode: number;
  readonly refusal: string;

  constructor(statusCode: number, refusal: string, message: string) {
    super(message);
    this.statusCode = statusCode;
    this.refusal = refusal;
  }
}

/** Replaces Fastify's messages that blame a Content-Type, which is ignored here, or name no limit. */
function reasonOf({ code, message }: FastifyError, request: FastifyRequest): string {
  if (code === 'FST_ERR_CTP_INVALID_JSON_BODY') return 'The body is not valid JSON.';
  if (code !== 'FST_ERR_CTP_BODY_TOO_LARGE') return message;
  return `The body is over the limit of ${request.routeOptions.bodyLimit} bytes.`;
}

/** The body of a reply with a failing status. */
export function failure(statusCode: number, message: string): Failure {
  return { statusCode, error: STATUS_CODES[statusCode] ?? 'Error', message };
}

/** Tells the client why its request failed, unless the reason is a fault in the server. */
export function sendFailure(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const status = error.statusCode ?? 500;
  const refusal = error instanceof RefusalError ? error.refusal : undefined;
  const isExpected = status < 500 || refusal !== undefined || error instanceof UnavailableError;
  if (status >= 500) request.log[isExpected ? 'warn' : 'error']({ err: error }, 'request failed');
  const reason = isExpected ? reasonOf(error, request) : 'The server failed.';
  void reply.code(status).send({ ...failure(status, reason), refusal });
}
