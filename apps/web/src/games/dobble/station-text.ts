import {
  cardLabel,
  pickKeys,
  stationOf,
  type DobbleTranslate,
  type TableState,
} from '@sprout-arcade/play/dobble';

/** A player's two cards read aloud, with the key for each symbol. */
export function stationText(
  table: TableState,
  seat: number,
  nameOf: (symbol: number) => string,
  t: DobbleTranslate,
): string {
  const station = stationOf(table.view, seat, table.aims);
  if (!station) return t('table.safe');
  const { base, target } = station;
  const keys = pickKeys(table.local, seat);
  const keyed = (symbol: number, place: number): string =>
    `${keys[place] ?? ''} ${nameOf(symbol)}`.trim();
  return t('say.cards', {
    base: cardLabel(table, base, t),
    baseSymbols: base.card.symbols.map(keyed).join(t('comma')),
    target: cardLabel(table, target, t),
    targetSymbols: target.card.symbols.map(nameOf).join(t('comma')),
  });
}
