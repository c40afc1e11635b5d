import { printMessages } from '@sprout-arcade/dobble-print/maker';
import type { GuideText } from '@sprout-arcade/dobble-print/pdf';
import { listMessages, type Remark } from '@sprout-arcade/lists';
import { makerMessages, type MakerTranslate } from '@sprout-arcade/play/maker';
import { useMessages } from '../shell/use-messages.js';
import type { Notice } from './workbench.js';

/** The page's own sentences, and those of the engine and the list reader, in the user's language. */
interface Wording {
  readonly t: MakerTranslate;
  readonly sayNotice: (notice: Notice) => string;
  readonly sayRemark: (remark: Remark) => string;
  readonly guideText: () => GuideText;
}

const LIST_CONTROLS = ['headerRows', 'separator', 'column', 'labelColumns'] as const;
const GUIDE_KEYS = Object.keys(printMessages.en).filter((key): key is keyof GuideText =>
  key.startsWith('sheet.'),
);

/** The maker's wording. */
export function useWording(): Wording {
  const t = useMessages(makerMessages);
  const tPrint = useMessages(printMessages);
  const tList = useMessages(listMessages);
  return {
    t,
    sayNotice(notice) {
      if (!('values' in notice)) return t(`notice.${notice.code}`);
      const problem = tPrint(notice.code, notice.values);
      return notice.file ? t('notice.file', { name: notice.file, problem }) : problem;
    },
    sayRemark({ code, values }) {
      const labels = LIST_CONTROLS.map(
        (name) => [name, t('list.control', { label: t(`list.${name}`) })] as const,
      );
      return tList(code, { ...values, ...Object.fromEntries(labels) });
    },
    guideText: () => Object.fromEntries(GUIDE_KEYS.map((key) => [key, tPrint(key)])) as GuideText,
  };
}
