import type { Remark } from '@sprout-arcade/lists';
import type { Translate } from '@sprout-arcade/locales';
import type { listMessages } from '@sprout-arcade/locales/lists';

/** The options that a reader's messages name. */
const CONTROLS = [
  'headerRows',
  'separator',
  'encoding',
  'sheet',
  'column',
  'pairColumns',
  'loneLines',
  'labelColumns',
  'noteColumns',
] as const;

/** A reader's note or refusal, which names each option as its control on the page is labelled. */
export function remarkText({ code, values }: Remark, t: Translate<typeof listMessages>): string {
  const labels = CONTROLS.map(
    (name) => [name, t('list.control', { label: t(`list.${name}`) })] as const,
  );
  return t(code, { ...values, ...Object.fromEntries(labels) });
}
