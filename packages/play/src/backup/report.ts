import type { Translate } from '@sprout-arcade/locales';
import type { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { ITEM_KINDS, type ItemKind } from '../stored-format.js';
import type { ImportNote, Outcome } from './plan.js';

type ArcadeText = Translate<typeof arcadeMessages>;

const OUTCOMES = ['added', 'merged', 'apart', 'replaced', 'conflict', 'unreadable'] as const;

/** The items that had an outcome, counted by kind, as a list for a sentence. Empty if there are none. */
export function listItems(notes: readonly ImportNote[], outcome: Outcome, t: ArcadeText): string {
  return [...ITEM_KINDS, 'unknown' as const]
    .flatMap((kind) => {
      const count = notes.filter((note) => note.kind === kind && note.outcome === outcome).length;
      return count > 0 ? t(`item.${kind}`, { count }) : [];
    })
    .join(t('item.separator'));
}

/** The kinds of item of which this device's was kept, and the file's can still be chosen. */
export function conflictsOf(notes: readonly ImportNote[]): ItemKind[] {
  return ITEM_KINDS.filter((kind) =>
    notes.some((note) => note.kind === kind && note.outcome === 'conflict'),
  );
}

/** What an import did, in a sentence for each thing. */
export function describeImport(
  notes: readonly ImportNote[],
  name: string,
  t: ArcadeText,
): string[] {
  if (notes.length === 0) return [t('import.nothing', { name })];
  if (notes.every(({ kind, outcome }) => kind === 'results' && outcome === 'added'))
    return [t('import.games', { count: notes.length })];
  const isWhole = notes.every(({ outcome }) => outcome !== 'conflict' && outcome !== 'unreadable');
  const hasNewRun = notes.some(({ kind, outcome }) => kind === 'runs' && outcome === 'apart');
  return [
    ...(isWhole ? [t('backup.imported', { name })] : []),
    ...OUTCOMES.flatMap((outcome) => {
      const items = listItems(notes, outcome, t);
      const where = outcome === 'apart' && hasNewRun ? [t('import.earlierRuns')] : [];
      return items ? [t(`import.${outcome}`, { items }), ...where] : [];
    }),
  ];
}
