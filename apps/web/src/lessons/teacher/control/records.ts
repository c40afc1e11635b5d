import {
  addReceipts,
  renameIn,
  writeHomework,
  type Activity,
  type Finding,
  type HeldReceipt,
  type PupilId,
  type Refused,
} from '@sprout-arcade/lessons';
import type { TeacherSession } from '../../control/teacher-session.js';
import type { Library } from '../storage/library.js';

/** What a teacher can do to a class's results, whether a server or this device keeps them. */
export interface Records {
  readonly rename: (id: PupilId, name: string) => Promise<object | Refused>;
  readonly remove: (id: PupilId) => Promise<object | Refused>;
  readonly addReceipts: (pile: string) => Promise<{ readonly findings: Finding[] } | Refused>;
}

/** The results of a lesson on a server. */
export function lessonRecords({ command, addReceipts }: TeacherSession): Records {
  return {
    rename: (id, name) => command({ type: 'rename', id, name }),
    remove: (id) => command({ type: 'remove', id }),
    addReceipts,
  };
}

/** So many of a homework code's last characters hold its checksum. */
const ID_LENGTH = 12;

/** Keeps an activity as homework, and gives its id. The same one handed out again is the same homework. */
export function handOut({ homework }: Library, activity: Activity): string {
  const id = writeHomework(activity).slice(-ID_LENGTH);
  homework.refresh();
  homework.put(id, { activity, receipts: homework.getState().get(id)?.receipts ?? [] });
  return id;
}

/** The results of homework, on this device. */
export function homeworkRecords({ homework }: Library, key: string): Records {
  function change<Changed extends { readonly receipts: readonly HeldReceipt[] }>(
    apply: (activity: Activity, held: readonly HeldReceipt[]) => Changed | Refused,
  ): Promise<Changed | Refused> {
    // Another tab may have pasted receipts of its own.
    homework.refresh();
    const held = homework.getState().get(key);
    if (!held) return Promise.resolve({ refusal: 'no-access' });
    const changed = apply(held.activity, held.receipts);
    if ('receipts' in changed) homework.put(key, { ...held, receipts: changed.receipts });
    return Promise.resolve(changed);
  }

  return {
    rename: (id, name) =>
      change((_, held) => {
        const receipts = renameIn(held, id, name);
        return 'refusal' in receipts ? receipts : { receipts };
      }),
    remove: (id) => change((_, held) => ({ receipts: held.filter((each) => each.id !== id) })),
    addReceipts: (pile) => change((activity, held) => addReceipts(activity, held, pile)),
  };
}
