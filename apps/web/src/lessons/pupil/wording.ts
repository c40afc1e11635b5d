import { LESSON_LIMITS, type EndedTurn, type LessonRefusal } from '@sprout-arcade/lessons';
import type { Translate } from '@sprout-arcade/locales';
import type { pupilMessages } from '@sprout-arcade/locales/pupil';

type PupilText = Translate<typeof pupilMessages>;

/** Why a pupil could not get in. */
export function describeFault(reason: LessonRefusal | 'bad-code', t: PupilText): string {
  switch (reason) {
    case 'bad-name':
      return t('fault.bad-name', { limit: LESSON_LIMITS.nameLength });
    case 'bad-code':
    case 'no-lesson':
    case 'no-pupil':
    case 'name-taken':
    case 'lesson-full':
    case 'closed':
    case 'too-many-guesses':
    case 'unavailable':
      return t(`fault.${reason}`);
    case 'too-fast':
      return t('fault.unavailable');
    default:
      return t('fault.unknown');
  }
}

/** Why a move was turned down, or nothing where a screen of its own has said so. */
export function describeNotice(notice: LessonRefusal | null, t: PupilText): string {
  switch (notice) {
    case 'empty':
    case 'too-long':
    case 'wrong-length':
    case 'repeated':
    case 'another-word':
    case 'stale':
      return t(`refusal.${notice}`);
    case null:
    case 'closed':
    case 'not-started':
      return '';
    default:
      return t('fault.unknown');
  }
}

/** How a turn ended. */
export function describeEnding({ isFound, isMissed }: EndedTurn, t: PupilText): string {
  if (!isFound) return t('play.shown');
  return t(isMissed ? 'play.found' : 'play.right');
}
