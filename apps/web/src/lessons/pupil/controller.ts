import {
  LESSON_LIMITS,
  type EndedTurn,
  type LessonRefusal,
  type MatchTask,
  type Move,
  type PlayView,
  type SpellTask,
} from '@sprout-arcade/lessons';
import { createStore, type Store } from '@sprout-arcade/play';
import type { PupilSession, SessionState } from '../control/session.js';
import { draftAfter, fitDraft } from './spell/draft.js';

/** A card of Match it. */
export type CardSide = 'word' | 'clue';

/** A turn's end, which stays on screen before the next task does. */
interface Ending {
  readonly turn: EndedTurn;
  /** The play as it stood during that turn. */
  readonly play: PlayView;
  readonly at: number;
}

/** A session's state, and what its pupil is in the middle of. */
export interface PupilState extends Omit<SessionState, 'refusal'> {
  readonly ending: Ending | null;
  /** How many turns in a row have gone right, since the page was loaded. */
  readonly streak: number;
  readonly draft: string;
  /** The position that is picked on each card. */
  readonly picks: Readonly<Partial<Record<CardSide, number>>>;
  /** Why the latest move was turned down, until the pupil does something else. */
  readonly notice: LessonRefusal | null;
  /** It goes up with each notice, so that the same one can be given twice. */
  readonly notices: number;
}

/** Turns a pupil's keys and taps into moves. It is also the row that a `TypingField` types into. */
export interface PupilController extends Store<PupilState> {
  /** Opens the session, and gives the function that closes it. */
  readonly connect: () => () => void;
  /** Takes a key, named as in `KeyboardEvent.key`, and says whether it was of use. */
  readonly press: (key: string) => boolean;
  readonly read: () => string;
  readonly write: (text: string) => void;
  readonly pick: (side: CardSide, position: number) => void;
  readonly send: (move: Move) => void;
  /** Goes on from an ending. */
  readonly next: () => void;
}

/** The second of two quick Enters must not skip the right answer. */
const ENDING_GUARD_MS = 500;

const CLEARED = { draft: '', picks: {}, notice: null } as const;

/** What changes when the play has moved on, here or on another device. */
function afterStep(state: PupilState, play: PlayView, now: number): Partial<PupilState> {
  const before = state.view?.play;
  if (!before || before.step === play.step) return {};
  const turn = before.task && play.step === before.step + 1 ? play.ended : null;
  if (!turn) return { ...CLEARED, ending: null };
  const streak = turn.isMissed ? 0 : state.streak + 1;
  return { ...CLEARED, ending: { turn, play: before, at: now }, streak };
}

/** A controller for the session that `open` gives. */
export function createPupilController(
  open: () => PupilSession,
  now: () => number,
): PupilController {
  const [store, setState] = createStore<PupilState>({
    view: null,
    connection: 'connecting',
    isSending: false,
    receipt: null,
    ending: null,
    streak: 0,
    notices: 0,
    ...CLEARED,
  });
  const update = (changes: Partial<PupilState>): void =>
    setState({ ...store.getState(), ...changes });
  const notify = (notice: LessonRefusal): void =>
    update({ notice, notices: store.getState().notices + 1, picks: {} });
  let session: PupilSession | undefined;

  function connect(): () => void {
    const opened = (session = open());
    function follow(): void {
      const { view, connection, isSending, receipt } = opened.getState();
      const changes = view && afterStep(store.getState(), view.play, now());
      update({ view, connection, isSending, receipt, ...changes });
    }
    const unsubscribe = opened.subscribe(follow);
    follow();
    return () => {
      unsubscribe();
      opened.close();
    };
  }

  /** The task that is on screen and can be answered just now. */
  function openTask(): SpellTask | MatchTask | null {
    const { view, ending, isSending } = store.getState();
    return ending || isSending ? null : (view?.play.task ?? null);
  }

  function send(move: Move): void {
    if (!openTask()) return;
    void session?.send(move).then(() => {
      const refusal = session?.getState().refusal;
      if (refusal) notify(refusal);
    });
  }

  function write(text: string): void {
    const task = openTask();
    if (task?.kind !== 'spell') return;
    if (text.length > LESSON_LIMITS.attemptLength) notify('too-long');
    else update({ draft: fitDraft(task, text), notice: null });
  }

  function pick(side: CardSide, position: number): void {
    if (openTask()?.kind !== 'match') return;
    const picks = { ...store.getState().picks, [side]: position };
    update({ picks, notice: null });
    const { word, clue } = picks;
    if (word !== undefined && clue !== undefined) send({ type: 'match', word, clue });
  }

  const next = (): void => update({ ending: null, notice: null });

  function press(key: string): boolean {
    const { ending, draft } = store.getState();
    const task = openTask();
    if (key === 'Enter') {
      if (ending && now() - ending.at >= ENDING_GUARD_MS) next();
      // A second Enter would put "type the word" in place of the help with the first.
      if (task?.kind === 'spell' && (draft !== '' || task.rows.length === 0)) {
        send({ type: 'spell', text: draft });
      }
      return true;
    }
    const text = draftAfter(draft, key);
    if (text !== undefined) write(text);
    return text !== undefined;
  }

  return { ...store, connect, press, read: () => store.getState().draft, write, pick, send, next };
}
