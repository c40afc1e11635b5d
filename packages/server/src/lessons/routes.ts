import {
  attemptRoute,
  commandRoute,
  createRoute,
  deleteRoute,
  hostRoute,
  joinRoute,
  playRoute,
  receiptsRoute,
  resultsRoute,
  resumeRoute,
  type Pass,
} from '@sprout-arcade/protocol/lessons';
import type { FastifyRequest, onRequestHookHandler } from 'fastify';
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import type { AddressReader } from '../client-address.js';
import { hashToken, tokenOf } from '../groups/tokens.js';
import { LIMITS } from '../limits.js';
import type { PupilService } from './pupil-service.js';
import { orRefuse, refusalError } from './refusals.js';
import type { TeacherService } from './teacher-service.js';

/** What a host chooses about lessons. */
export interface LessonOptions {
  /** The key that lets a teacher make lessons. By default it comes from the database's secret. */
  readonly teacherKey?: string;
  /** Whether anyone may make a lesson, with no key. */
  readonly isOpenToAll?: boolean;
  /** The address of a static copy of the app, for homework links to use. */
  readonly homeworkUrl?: string;
  /** Where other devices can reach this server just now, if anywhere. */
  readonly networkUrl?: () => string | undefined;
}

/** What the routes of lessons need. */
export interface LessonRoutesOptions extends LessonOptions {
  readonly teacherKey: string;
  readonly pupils: PupilService;
  readonly teachers: TeacherService;
  readonly addressOf: AddressReader;
}

type LessonRequest = FastifyRequest & { readonly params: { readonly code: string } };

const LOOPBACK = /^(127\.|::ffff:127\.|::1$)/;

function passOf(request: LessonRequest): Pass {
  return { code: request.params.code, token: tokenOf(request) };
}

/** Lessons over HTTP. The services decide everything: this only finds their arguments. */
export const lessonRoutes: FastifyPluginCallbackZod<LessonRoutesOptions> = (app, options, done) => {
  const { pupils, teachers, addressOf, isOpenToAll = false } = options;
  // Hashes are compared, so the time that a comparison takes says nothing about the key.
  const keyHash = hashToken(options.teacherKey);
  const mayCreate = (request: FastifyRequest): boolean =>
    isOpenToAll || hashToken(tokenOf(request)) === keyHash;
  const requireKey: onRequestHookHandler = (request, _reply, next) =>
    next(mayCreate(request) ? undefined : refusalError({ refusal: 'needs-key' }));
  const visitorOf = (request: LessonRequest): { code: string; address: string } => ({
    code: request.params.code,
    address: addressOf(request.raw),
  });

  app.route({
    ...hostRoute,
    handler: (request) => ({
      mayCreate: mayCreate(request),
      homeworkUrl: options.homeworkUrl ?? null,
      networkUrl: LOOPBACK.test(request.ip) ? (options.networkUrl?.() ?? null) : null,
    }),
  });
  app.route({
    ...createRoute,
    bodyLimit: LIMITS.listBytes,
    onRequest: requireKey,
    handler: ({ body, raw }) => orRefuse(teachers.create(body, addressOf(raw))),
  });
  app.route({
    ...resultsRoute,
    // A full lesson has 20,000 results, and checking them at each change would hold up its pupils.
    serializerCompiler: () => JSON.stringify,
    handler: (request) => orRefuse(teachers.view(passOf(request))),
  });
  app.route({
    ...commandRoute,
    handler: (request) => orRefuse(teachers.command(passOf(request), request.body)),
  });
  app.route({
    ...receiptsRoute,
    bodyLimit: LIMITS.pileBytes,
    handler: (request) => orRefuse(teachers.addReceipts(passOf(request), request.body.pile)),
  });
  app.route({ ...deleteRoute, handler: (request) => orRefuse(teachers.remove(passOf(request))) });

  app.route({
    ...joinRoute,
    handler: (request) =>
      orRefuse(pupils.join(visitorOf(request), request.body.name, request.body.joinKey)),
  });
  app.route({
    ...resumeRoute,
    handler: (request) => orRefuse(pupils.resume(visitorOf(request), request.body.personalCode)),
  });
  app.route({ ...playRoute, handler: (request) => orRefuse(pupils.view(passOf(request))) });
  app.route({
    ...attemptRoute,
    handler: (request) => orRefuse(pupils.attempt(passOf(request), request.body)),
  });
  done();
};
