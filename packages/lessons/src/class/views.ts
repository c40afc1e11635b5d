import type { Activity } from '../activity.js';
import { reportReceipts } from '../homework/pile.js';
import { keysFor } from '../play/keyboard.js';
import type { Play, Step } from '../play/steps.js';
import { viewPlay, type PlayView } from '../play/view.js';
import { tally, type PupilReport, type WordReports } from '../results/report.js';
import { phaseOf, type Lesson, type Phase, type Pupil } from './lesson.js';

/** All that a pupil sees, on a server or alone. It says nothing of any other pupil. */
export interface PupilView {
  readonly title: string;
  readonly kind: Activity['kind'];
  /** What the keys on screen must type: the list's alphabets, and its other letters and marks. */
  readonly letters: readonly string[];
  readonly name: string;
  readonly phase: Phase;
  /** These two are null for a pupil who plays alone, from a link or a file. */
  readonly personalCode: string | null;
  readonly closesAt: number | null;
  readonly play: PlayView;
}

/** All that a teacher sees. It does not hold their secret, or any pupil's token. */
export interface TeacherView extends Pick<
  Lesson,
  'code' | 'activity' | 'hidesNames' | 'closesAt' | 'expiresAt'
> {
  readonly phase: Phase;
  /** In the order that they joined, and then those who sent receipts. */
  readonly pupils: readonly PupilReport[];
}

/** What a pupil sees who plays with no server. */
export function viewAlone(activity: Activity, name: string, play: Play, isOpen = true): PupilView {
  return {
    title: activity.title,
    kind: activity.kind,
    letters: keysFor(activity),
    name,
    phase: 'open',
    personalCode: null,
    closesAt: null,
    play: viewPlay(activity, play, isOpen),
  };
}

/** What one of a lesson's pupils sees. */
export function viewAsPupil(
  lesson: Lesson,
  { name, seed, personalCode }: Pupil,
  steps: readonly Step[],
  now: number,
): PupilView {
  const phase = phaseOf(lesson, now);
  const alone = viewAlone(lesson.activity, name, { seed, steps }, phase === 'open');
  return { ...alone, phase, personalCode, closesAt: lesson.closesAt };
}

/** What a lesson's teacher sees. `reportsOf` gives nothing for a pupil who has made no move. */
export function viewAsTeacher(
  lesson: Lesson,
  reportsOf: (id: number) => WordReports | undefined,
  now: number,
): TeacherView {
  const { code, activity, hidesNames, closesAt, expiresAt } = lesson;
  const joined = lesson.pupils.map(({ id, name, personalCode }) => {
    const words = reportsOf(id) ?? activity.words.map(() => null);
    return { id, name, personalCode, isSelfReported: false, words, ...tally(words) };
  });
  const pupils = [...joined, ...reportReceipts(activity, lesson.receipts)];
  return { code, activity, hidesNames, closesAt, expiresAt, phase: phaseOf(lesson, now), pupils };
}
