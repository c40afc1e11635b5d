import { readCode, readName, type LessonRefusal } from '@sprout-arcade/lessons';
import type { Host } from '@sprout-arcade/play';
import { joinRoute, resumeRoute, type Call } from '@sprout-arcade/protocol/lessons';
import * as z from 'zod/mini';
import type { Place } from './storage/places.js';
import { openRecent } from './storage/recent.js';

/** What is wrong, and the field to show it under. `who` holds a name or a personal code. */
export interface EntryFault {
  readonly reason: LessonRefusal | 'bad-code';
  readonly field: 'code' | 'who';
}

/** What a pupil has typed. */
interface Entry {
  readonly code: string;
  readonly who: string;
  /** Whether `who` is a personal code, and not a name. */
  readonly isReturning: boolean;
}

const requestSchema = z.object({ code: z.string(), name: z.string(), joinKey: z.string() });

/** Gives the function that takes a pupil into a lesson. `tab` keeps an unanswered request. */
export function createEntry(call: Call, tab: Host): (entry: Entry) => Promise<Place | EntryFault> {
  const unanswered = openRecent(tab, 'join-requests.json', requestSchema, 5);

  /** If a reply is lost, the same name asks again with the same key, and so is not "taken". */
  async function join(code: string, name: string): ReturnType<typeof resume> {
    const isSame = (held: z.infer<typeof requestSchema>): boolean =>
      held.code === code && held.name === name;
    const newKey = Array.from({ length: 4 }, () => tab.newSeed().toString(16).padStart(8, '0'));
    const joinKey = unanswered.find(isSame)?.joinKey ?? newKey.join('');
    unanswered.put({ code, name, joinKey }, isSame);
    const reply = await call(joinRoute, { code, body: { name, joinKey } });
    // The next pupil to type this name here must not be given the place.
    if (!('refusal' in reply)) unanswered.remove(isSame);
    return reply;
  }

  function resume(code: string, personalCode: string): ReturnType<typeof call<typeof resumeRoute>> {
    return call(resumeRoute, { code, body: { personalCode } });
  }

  return async ({ isReturning, ...typed }) => {
    const code = readCode(typed.code);
    if (code === null) return { reason: 'bad-code', field: 'code' };
    const who = (isReturning ? readCode : readName)(typed.who);
    if (who === null) return { reason: isReturning ? 'bad-code' : 'bad-name', field: 'who' };
    const reply = await (isReturning ? resume : join)(code, who);
    if (!('refusal' in reply)) return { code, token: reply.token, name: reply.view.name };
    return { reason: reply.refusal, field: reply.refusal === 'no-lesson' ? 'code' : 'who' };
  };
}
