import {
  cardLabel,
  pickKeys,
  playerCardsOf,
  type DobbleTranslate,
  type TableState,
} from '@sprout-arcade/play/dobble';

/** A player's two cards read aloud, with the key for each symbol. */
export function playerCardsText(
  table: TableState,
  seat: number,
  nameOf: (symbol: number) => string,
  t: DobbleTranslate,
): string {
  const playerCards = playerCardsOf(table.view, seat, table.aims);
  if (!playerCards) return t('table.safe');
  const { base, target } = playerCards;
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
