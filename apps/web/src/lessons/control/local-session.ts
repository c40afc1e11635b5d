import {
  playAttempt,
  viewAlone,
  writeReceipt,
  type Activity,
  type LessonRefusal,
  type Move,
  type Play,
} from '@sprout-arcade/lessons';
import { createStore } from '@sprout-arcade/play';
import type { PupilSession, SessionState } from './session.js';

/** What a pupil needs to play alone. */
interface LocalOptions {
  readonly activity: Activity;
  /** As `readName` gave it. */
  readonly name: string;
  /** From 0 to 2³² − 1. It is used only if no play is stored. */
  readonly seed: number;
  /** Where this pupil's play of this activity is kept. If it keeps nothing, the play still goes on. */
  readonly slot: { readonly load: () => Play | null; readonly save: (play: Play) => unknown };
}

/** Plays an activity from a link or a file, with no server. */
export function openLocalSession({ activity, name, seed, slot }: LocalOptions): PupilSession {
  let play = slot.load() ?? { seed, steps: [] };
  const stateWith = (refusal: LessonRefusal | null): SessionState => ({
    view: viewAlone(activity, name, play),
    connection: 'connected',
    isSending: false,
    refusal,
    receipt: writeReceipt(activity, name, play),
  });
  const [store, setState] = createStore(stateWith(null));

  function send(move: Move): Promise<void> {
    const step = play.steps.length;
    // Another tab may have gone further, and this move would then answer a word that is over.
    const stored = slot.load();
    if (stored && stored.steps.length > step) play = stored;
    const made = playAttempt(activity, play, { step, move });
    if (!('refusal' in made) && made.isNew) {
      play = made.play;
      slot.save(play);
    }
    setState(stateWith('refusal' in made ? made.refusal : null));
    return Promise.resolve();
  }

  return { ...store, send, close: () => undefined };
}
