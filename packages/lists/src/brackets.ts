// Decks as programs print them: `Card 1: [sun, cat]`, `('sun', 'cat')`, `[[1 2] [1 3]]`.
import { LIMITS, occursMoreThan } from './limits.js';
import { Refusal, type Remark, type Row } from './reading.js';
import { cite } from './row.js';
import { countLineEnds } from './text.js';

/** The innermost brackets of each kind. The largest card is well within the length. */
const GROUPS = [/\[([^[\]]{0,30000})\]/g, /\{([^{}]{0,30000})\}/g, /\(([^()]{0,30000})\)/g];

/** What is between cards and means nothing: the brackets round the deck, and commas. */
const EDGES = /^[\s,;[\](){}]+|[\s,;[\](){}]+$/g;

/** A card's number, perhaps after a word, or any name before a colon, an equals sign or an arrow. */
const LABEL =
  /^(?:[^\d,;\t]{0,20}\d+ ?[-.)]?|[^,;\t]{1,60}(?:[:=]|[-=]>)|[-*•]|array|(?:frozen)?set)$/;

/** Text outside the brackets that is longer than this is no label or title. */
const LONGEST_GAP = 2000;

const QUOTED = String.raw`(['"])((?:\\.|(?!\1)[^\\])*)\1`;
const BETWEEN_COMMAS = new RegExp(
  String.raw`${QUOTED}(?=\s*(?:[,;]|$))|(?:\([^()]*\)|[^,;\s])(?:\([^()]*\)|[^,;])*`,
  'g',
);
const BETWEEN_SPACES = new RegExp(String.raw`${QUOTED}(?=\s|$)|\S+`, 'g');

/** Python and JavaScript print some characters as escapes. */
const unescaped = (text: string): string =>
  text.replace(
    /\\(?:x([\da-f]{2})|u([\da-f]{4})|(['"\\]))/gi,
    (_, x?: string, u?: string, plain?: string) =>
      plain ?? String.fromCharCode(parseInt(x ?? u ?? '', 16)),
  );

/** The cards in one kind of bracket, each still one cell, and the other lines that have text. */
interface Groups {
  readonly cards: Row[];
  readonly others: Row[];
}

function findGroups(text: string, pattern: RegExp): Groups | undefined {
  const found: Groups = { cards: [], others: [] };
  let [end, line, isNested] = [0, 1, false];

  /** Takes the text before a card or after the last, unless it shows that these are no cards. */
  function takeGap(gap: string, isLast: boolean): boolean {
    if (gap.length > LONGEST_GAP) return false;
    const isFirst = found.cards.length === 0;
    const parts = gap.split('\n').map((part) => part.replace(EDGES, ''));
    if (isFirst) isNested = /[[({]\s*(?:\S.{0,40}: *)?$/.test(gap);
    // Cards share a line only inside the deck's brackets. Elsewhere they are symbols, such as (0, 1).
    else if (parts.length === 1 && !isLast && !isNested) return false;
    const label = isLast ? -1 : parts.findLastIndex(Boolean);
    for (const [at, part] of parts.entries()) {
      const isOwnLine = (isFirst || at > 0) && (isLast || at < parts.length - 1);
      const isBeforeCard = at === parts.length - 1 || (at === label && isOwnLine);
      if (part === '' || (!isLast && isBeforeCard && LABEL.test(part))) continue;
      if (!isOwnLine) return false;
      found.others.push({ line: line + at, cells: [part.replace(/\p{C}/gu, ' ')] });
    }
    line += parts.length - 1;
    return true;
  }

  for (const { 0: whole, 1: inside = '', index } of text.matchAll(pattern)) {
    if (!takeGap(text.slice(end, index), false)) return undefined;
    if (found.cards.push({ line, cells: [inside] }) > LIMITS.lines) {
      throw new Refusal('too-many-lines', { limit: LIMITS.lines });
    }
    line += countLineEnds(whole);
    end = index + whole.length;
  }
  return found.cards.length > 1 && takeGap(text.slice(end), true) ? found : undefined;
}

/** A printed deck's rows. Any titles come first, one row each. */
interface BracketedDeck {
  readonly rows: Row[];
  readonly headerRows: number;
  readonly notes: Remark[];
}

function deckOf(text: string, { cards, others }: Groups): BracketedDeck | undefined {
  const hasCommas = cards.some(({ cells }) => /[,;]/.test(cells.join('')));
  if (cards.length > LIMITS.cards) {
    throw new Refusal('too-many-cards', { found: cards.length, limit: LIMITS.cards });
  }
  if (occursMoreThan(LIMITS.cells, hasCommas ? /[,;]/g : /\s+/g, text)) {
    throw new Refusal('too-many-cells', { limit: LIMITS.cells });
  }
  const rows = cards.map(({ line, cells }) => ({
    line,
    cells: Array.from(
      cells.join('').matchAll(hasCommas ? BETWEEN_COMMAS : BETWEEN_SPACES),
      ([bare, , quoted]) => (quoted === undefined ? bare : unescaped(quoted)),
    ),
  }));
  const [first = 0, last = 0] = [rows[0]?.line, rows.at(-1)?.line];
  const titles = others.filter(({ line }) => line < first);
  const strays = others.filter(({ line }) => line > first && line < last);
  if (2 * rows.filter(({ cells }) => cells.length > 1).length <= rows.length + strays.length) {
    return undefined;
  }
  if (strays[0]) throw new Refusal('outside-brackets', cite(strays[0]));
  const notes = others.map((row): Remark => ({ code: 'skipped-outside', values: cite(row) }));
  return { rows: [...titles, ...rows], headerRows: titles.length, notes };
}

/** The cards of a deck that has each in brackets, or undefined for any other text. */
export function readBrackets(text: string): BracketedDeck | undefined {
  for (const pattern of GROUPS) {
    const groups = findGroups(text, pattern);
    const deck = groups && deckOf(text, groups);
    if (deck) return deck;
  }
  return undefined;
}
