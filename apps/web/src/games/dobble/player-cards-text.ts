import { sideOf, type Sides } from '@sprout-arcade/dobble-core/symbols';
import {
  cardLabel,
  pickKeys,
  playerCardsOf,
  sideFor,
  type DobbleTranslate,
  type PlacedCard,
  type TableState,
} from '@sprout-arcade/play/dobble';

/** A player's two cards read aloud, with the key for each symbol. */
export function playerCardsText(
  table: TableState,
  seat: number,
  sidesOf: (symbol: number) => Sides,
  t: DobbleTranslate,
): string {
  const playerCards = playerCardsOf(table.view, seat, table.aims);
  if (!playerCards) return t('table.safe');
  const { base, target } = playerCards;
  const keys = pickKeys(table.local, seat);
  const textsOn = (placed: PlacedCard): string[] =>
    placed.card.symbols.map((symbol) => sideOf(sidesOf(symbol), sideFor(playerCards, placed)).text);
  const keyed = (text: string, place: number): string => `${keys[place] ?? ''} ${text}`.trim();
  return t('say.cards', {
    base: cardLabel(table, base, t),
    baseSymbols: textsOn(base).map(keyed).join(t('comma')),
    target: cardLabel(table, target, t),
    targetSymbols: textsOn(target).join(t('comma')),
  });
}
