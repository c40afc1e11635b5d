import { WAYS, type TableView } from '@sprout-arcade/dobble-core';
import type { Language, Translate } from '../messages.js';
import type { Outcome } from './game.js';
import type { dobbleMessages } from './messages/index.js';
import { seatCount, type Options } from './options.js';
import type { PlacedCard, Station } from './station.js';
import { pickKeys } from './table-keys.js';

/** Gives one of One Match's sentences. */
export type DobbleTranslate = Translate<typeof dobbleMessages>;

/** Who is at a table. */
export interface Seating {
  /** By seat. */
  readonly names: readonly string[];
  /** The seats played on this device: none for someone who watches. */
  readonly local: readonly number[];
}

const BOTS = ['fern', 'basil', 'hazel', 'rowan', 'poppy', 'sage', 'ivy'] as const;

/** Whether a seat can be called "you": not where several people share the screen. */
const isYou = ({ local }: Seating, seat: number): boolean =>
  local.length === 1 && local[0] === seat;

/** A time as a stopwatch shows it: `1:07.3`. */
export function formatTime(ms: number, t: DobbleTranslate): string {
  const tenths = Math.floor(ms / 100);
  return t('time', { minutes: Math.floor(tenths / 600), seconds: (tenths % 600) / 10 });
}

/** What each seat of a game on this device is called. */
export function seatNames(options: Options, t: DobbleTranslate): string[] {
  const length = seatCount(options);
  return options.company === 'friends'
    ? Array.from({ length }, (_, seat) => t('seat.person', { n: seat + 1 }))
    : [t('seat.you'), ...BOTS.slice(0, length - 1).map((bot) => t(`seat.${bot}`))];
}

interface NamedPicture {
  readonly name: string;
  readonly translations: Readonly<Record<Exclude<Language, 'en'>, string>>;
}

/** What a built-in picture is called. Every view asks here, so that all agree. */
export function pictureName(picture: NamedPicture, language: Language): string {
  return language === 'en' ? picture.name : picture.translations[language];
}

/** What a card is called, by where it lies. */
export function cardLabel(
  { where, index }: PlacedCard,
  seating: Seating,
  t: DobbleTranslate,
): string {
  if (where === 'seat' && isYou(seating, index)) return t('card.yours');
  return t(`card.${where}`, { n: index + 1, name: seating.names[index] ?? '' });
}

/** What became of a claim, or nothing if it changed nothing. */
export function outcomeText(
  outcome: Outcome | null,
  seating: Seating,
  nameOf: (symbol: number) => string,
  t: DobbleTranslate,
): string {
  if (outcome?.verdict !== 'right' && outcome?.verdict !== 'wrong') return '';
  const { seat, symbol, verdict } = outcome;
  return t(`say.${verdict}.${isYou(seating, seat) ? 'you' : 'named'}`, {
    name: seating.names[seat] ?? '',
    symbol: nameOf(symbol),
  });
}

/** A player's two cards read aloud, with the key for each symbol. */
export function stationText(
  { seat, base, target }: Station,
  seating: Seating,
  nameOf: (symbol: number) => string,
  t: DobbleTranslate,
): string {
  const keys = pickKeys(seating.local, seat);
  const keyed = (symbol: number, place: number): string =>
    `${keys[place] ?? ''} ${nameOf(symbol)}`.trim();
  return t('say.cards', {
    base: cardLabel(base, seating, t),
    baseSymbols: base.card.symbols.map(keyed).join(t('comma')),
    target: cardLabel(target, seating, t),
    targetSymbols: target.card.symbols.map((symbol) => nameOf(symbol)).join(t('comma')),
  });
}

/** One line of a result. */
export interface Standing {
  readonly seat: number;
  readonly name: string;
  readonly place: number;
  readonly score: number;
}

/** The players, best first. */
export function standingsOf({ seats }: TableView, names: Seating['names']): Standing[] {
  return seats
    .map(({ place, score }, seat) => ({ seat, name: names[seat] ?? '', place, score }))
    .sort((a, b) => a.place - b.place);
}

/** Who has won. */
export function winnerText(view: TableView, seating: Seating, t: DobbleTranslate): string {
  const [first, second] = standingsOf(view, seating.names);
  if (!first || first.place === second?.place) return t('result.tie');
  return isYou(seating, first.seat) ? t('result.you') : t('result.named', { name: first.name });
}

/** How to play, in paragraphs. */
export function helpOf(t: DobbleTranslate): string[] {
  const ways = WAYS.map((way) => t('help.way', { way: t(`way.${way}`), rule: t(`rule.${way}`) }));
  return [t('help.rule'), ...ways, t('help.choice')];
}
