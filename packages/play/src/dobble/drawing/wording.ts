import type { Way } from '@sprout-arcade/dobble-core';
import { areAlike, findAlike, type Sides } from '@sprout-arcade/dobble-core/symbols';
import type { MessageKey, Translate } from '@sprout-arcade/locales';
import type { dobbleMessages } from '@sprout-arcade/locales/dobble';
import type { pictureMessages } from '@sprout-arcade/locales/pictures';
import type { PlacedCard } from '../control/player-cards.js';
import { standingsOf, type TableState } from '../control/table.js';

/** Gives one of One Match's sentences. */
export type DobbleTranslate = Translate<typeof dobbleMessages>;

/** Whether a seat can be called "you": not where several people share the screen. */
const isYou = ({ local }: TableState, seat: number): boolean =>
  local.length === 1 && local[0] === seat;

/** What a built-in picture is called. Every picture's id is a key of that catalogue. */
export function pictureName(
  { id }: { readonly id: string },
  t: Translate<typeof pictureMessages>,
): string {
  return t(id as MessageKey<typeof pictureMessages>);
}

/** What a card is called, by where it lies. */
export function cardLabel(
  table: TableState,
  { where, index }: PlacedCard,
  t: DobbleTranslate,
): string {
  if (where === 'seat' && isYou(table, index)) return t('card.yours');
  return t(`card.${where}`, { n: index + 1, name: table.names[index] ?? '' });
}

/** A symbol in words: both sides of a pair, unless they are a picture and its own name. */
export function symbolText(
  [first, second]: Sides,
  t: DobbleTranslate,
  form: 'together' | 'aside' = 'together',
): string {
  if (!second || second.text === '') return first.text;
  const isNamesake = Boolean(first.picture ?? second.picture) && areAlike(first, second);
  if (first.text === '' || isNamesake) return second.text;
  return t(`pair.${form}`, { first: first.text, second: second.text });
}

/** Some of a deck's symbols, as a list in its order. */
export function symbolsText(
  symbols: readonly Sides[],
  chosen: readonly number[],
  t: DobbleTranslate,
): string {
  return symbols
    .filter((_, symbol) => chosen.includes(symbol))
    .map((sides) => symbolText(sides, t))
    .join(t('comma'));
}

/** Each group of a deck's symbols that are never dealt together. */
export function alikeTexts(symbols: readonly Sides[], t: DobbleTranslate): string[] {
  return findAlike(symbols).map((group) => symbolsText(symbols, group.symbols, t));
}

/** What became of the latest claim, or nothing before the first. */
export function outcomeText(
  table: TableState,
  sidesOf: (symbol: number) => Sides,
  t: DobbleTranslate,
): string {
  if (!table.outcome) return '';
  const { seat, symbol, verdict } = table.outcome;
  return t(`say.${verdict}.${isYou(table, seat) ? 'you' : 'named'}`, {
    name: table.names[seat] ?? '',
    symbol: symbolText(sidesOf(symbol), t, verdict === 'right' ? 'together' : 'aside'),
  });
}

/** Who has won. */
export function winnerText(table: TableState, t: DobbleTranslate): string {
  const [first, second] = standingsOf(table);
  if (!first || first.place === second?.place) return t('result.tie');
  return isYou(table, first.seat) ? t('result.you') : t('result.named', { name: first.name });
}

/** The podium read aloud: who has won, and then everyone's score. */
export function podiumText(table: TableState, t: DobbleTranslate): string {
  const scores = standingsOf(table).map(({ name, score, absence }) => {
    const values = [
      t('score.cards', { count: score }),
      ...(absence ? [t(`result.${absence}`)] : []),
    ];
    return t('say.figure', { label: name, value: values.join(t('comma')) });
  });
  return [winnerText(table, t), ...scores].join(' ');
}

/** A way to play: its name, and its rule. */
export function wayText(way: Way, t: DobbleTranslate): string {
  return t('help.way', { way: t(`way.${way}`), rule: t(`rule.${way}`) });
}
