import { placeInPack, type Project } from '@sprout-arcade/dobble-print/maker';
import type { Language } from '@sprout-arcade/locales';
import { makerMessages, type MakerTranslate } from '@sprout-arcade/locales/maker';
import { printMessages } from '@sprout-arcade/locales/print';
import type { Notice } from '@sprout-arcade/maker';
import { preferences } from '../shell/preferences.js';
import { useMessages } from '../shell/use-messages.js';
import { useStore } from '../shell/use-store.js';

/** The page's own sentences, and those of the engine, in the user's language. */
interface Wording {
  readonly language: Language;
  readonly t: MakerTranslate;
  readonly sayNotice: (notice: Notice) => string;
  /** What the card at a position is called: by its number, and its pack if there are two. */
  readonly nameCard: (project: Project, index: number) => string;
}

/** The maker's wording. */
export function useWording(): Wording {
  const { language } = useStore(preferences);
  const t = useMessages(makerMessages);
  const tPrint = useMessages(printMessages);
  return {
    language,
    t,
    nameCard(project, index) {
      const { pack, number } = placeInPack(project, index);
      return t(project.packs ? `card.title.${pack}` : 'card.title', { number });
    },
    sayNotice(notice) {
      if (!('values' in notice)) return t(`notice.${notice.code}`);
      const problem = tPrint(notice.code, notice.values);
      return notice.file ? t('notice.file', { name: notice.file, problem }) : problem;
    },
  };
}
