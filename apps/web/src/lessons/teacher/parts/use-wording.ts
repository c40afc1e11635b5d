import { LESSON_LIMITS, type LessonRefusal, type WordList } from '@sprout-arcade/lessons';
import type { Language, Translate } from '@sprout-arcade/locales';
import { teacherMessages } from '@sprout-arcade/locales/teacher';
import { use } from 'react';
import { ShownLanguage, useMessages } from '../../../shell/use-messages.js';

/** The translator of the teacher's screens. */
export type TeacherText = Translate<typeof teacherMessages>;

/** The refusals that a teacher can meet, other than through a fault in the app. */
const EXPLAINED = [
  'version',
  'too-fast',
  'unavailable',
  'needs-key',
  'bad-date',
  'server-full',
  'too-many-lessons',
  'no-pupil',
  'no-access',
  'bad-name',
  'name-taken',
  'closed',
  'too-long',
] as const satisfies LessonRefusal[];

interface Wording {
  readonly t: TeacherText;
  readonly language: Language;
  readonly titleOf: (list: Pick<WordList, 'title'>) => string;
  readonly refusalText: (refusal: LessonRefusal) => string;
}

/** The words of the teacher's screens. */
export function useWording(): Wording {
  const t = useMessages(teacherMessages);
  const { nameLength, mostOpenDays, pileLength } = LESSON_LIMITS;
  return {
    t,
    language: use(ShownLanguage),
    titleOf: ({ title }) => title.trim() || t('list.untitled'),
    refusalText(refusal) {
      const known = EXPLAINED.find((each) => each === refusal) ?? 'version';
      return t(`refusal.${known}`, { nameLength, mostOpenDays, pileLength });
    },
  };
}
