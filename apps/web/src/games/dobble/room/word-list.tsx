import { ROOM_LIMITS } from '@sprout-arcade/dobble-core/room';
import type { Sides } from '@sprout-arcade/dobble-core/symbols';
import { readPairs, readSymbols, type Reading } from '@sprout-arcade/lists';
import { listMessages } from '@sprout-arcade/locales/lists';
import { makerMessages } from '@sprout-arcade/locales/maker';
import { roomMessages } from '@sprout-arcade/locales/room';
import type { ReactNode } from 'react';
import { collectGraphemes } from 'unicode-segmenter/grapheme';
import { ListInput } from '../../../lists/list-input.js';
import { contentsOf, type ListSource } from '../../../lists/list-source.js';
import { remarkText } from '../../../lists/remark-text.js';
import { useMessages } from '../../../shell/use-messages.js';

/** A list as it was typed or chosen, and what a room can take from it. */
export interface RoomWords {
  readonly source: ListSource;
  /** What the reader made of it, if it could read it. */
  readonly reading?: Reading<unknown>;
  /** None while the list cannot be used. */
  readonly symbols: readonly Sides[];
  /** Why it cannot be used. */
  readonly fault?: string;
}

/** In characters, as in the maker. A longer text cannot be read on a phone's card. */
const LONGEST = 60;

const sidesOf = ([text = '', second]: readonly string[]): Sides =>
  second === undefined ? [{ text }] : [{ text }, { text: second }];

/** A list that holds rows which have been read before. */
export function listOf(rows: readonly (readonly string[])[]): RoomWords {
  const text = rows.map((row) => row.join('\t')).join('\n');
  // A comma in a word must not be taken for a separator when the list is next edited.
  const options = /[,;|:]/.test(text) ? ({ separator: 'tab' } as const) : {};
  return { source: { text, options }, symbols: rows.map(sidesOf) };
}

interface WordListProps {
  readonly kind: 'words' | 'pairs';
  readonly list: RoomWords;
  readonly onChange: (list: RoomWords) => void;
}

/** The host's own words or pairs: typed, pasted or chosen as a file. Its dialog shows any fault. */
export function WordList({ kind, list, onChange }: WordListProps): ReactNode {
  const t = useMessages(roomMessages);
  const tList = useMessages(listMessages);
  const label = useMessages(makerMessages)('words.label');

  function read(source: ListSource): RoomWords {
    const contents = contentsOf(source);
    if (!contents) return { source, symbols: [] };
    const reading = (kind === 'pairs' ? readPairs : readSymbols)(contents, source.options);
    const refused = (fault: string): RoomWords => ({ source, reading, symbols: [], fault });
    if (!reading.ok) return refused(remarkText(reading.problem, tList));
    const limit = ROOM_LIMITS.deckSymbols;
    if (reading.items.length > limit) return refused(t('words.tooMany', { limit }));

    const symbols: Sides[] = [];
    for (const item of reading.items) {
      const row = 'text' in item ? [item.text] : [item.first, item.second];
      const text = row.find((cell) => collectGraphemes(cell).length > LONGEST);
      if (text) return refused(t('words.tooLong', { text, line: item.line, limit: LONGEST }));
      symbols.push(sidesOf(row));
    }
    return { source, reading, symbols };
  }

  return (
    <>
      <ListInput
        kind={kind === 'pairs' ? 'pairs' : 'list'}
        label={kind === 'pairs' ? t('pairs.label') : label}
        hidesRefusal
        source={list.source}
        reading={list.reading ?? null}
        onChange={(source) => onChange(read(source))}
      />
      <p role="status">{t(`${kind}.count`, { count: list.symbols.length })}</p>
    </>
  );
}
