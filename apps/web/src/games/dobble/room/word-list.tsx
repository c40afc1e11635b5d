import { ROOM_LIMITS } from '@sprout-arcade/dobble-core/room';
import { readSymbols } from '@sprout-arcade/lists';
import { listMessages } from '@sprout-arcade/locales/lists';
import { makerMessages } from '@sprout-arcade/locales/maker';
import { roomMessages } from '@sprout-arcade/locales/room';
import type { ComponentProps, ReactNode } from 'react';
import { ListInput } from '../../../lists/list-input.js';
import { contentsOf, type ListSource } from '../../../lists/list-source.js';
import { remarkText } from '../../../lists/remark-text.js';
import { useMessages } from '../../../shell/use-messages.js';

/** A list as it was typed or chosen, and what a room can take from it. */
export interface RoomWords {
  readonly source: ListSource;
  /** What the reader made of it, if it could read it. */
  readonly reading?: ComponentProps<typeof ListInput>['reading'];
  /** None while the list cannot be used. */
  readonly words: readonly string[];
  /** Why it cannot be used. */
  readonly fault?: string;
  /** Whether it has more words than a room takes. */
  readonly isCut?: boolean;
}

interface WordListProps {
  readonly list: RoomWords;
  readonly onChange: (list: RoomWords) => void;
}

/** The host's own words: typed, pasted or chosen as a file. Its dialog shows any fault. */
export function WordList({ list, onChange }: WordListProps): ReactNode {
  const t = useMessages(roomMessages);
  const tList = useMessages(listMessages);
  const label = useMessages(makerMessages)('words.label');
  const count = list.words.length;

  function read(source: ListSource): RoomWords {
    const contents = contentsOf(source);
    const reading = contents && readSymbols(contents, source.options);
    if (!reading) return { source, words: [] };
    if (!reading.ok) return { source, words: [], fault: remarkText(reading.problem, tList) };
    const used = reading.items.slice(0, ROOM_LIMITS.symbols);
    const long = used.find(({ text }) => text.length > ROOM_LIMITS.wordLength);
    const fault = long && t('words.tooLong', { ...long, limit: ROOM_LIMITS.wordLength });
    const words = long ? [] : used.map(({ text }) => text);
    return { source, reading, words, fault, isCut: !long && reading.items.length > used.length };
  }

  return (
    <>
      <ListInput
        kind="list"
        label={label}
        hidesRefusal
        source={list.source}
        reading={list.reading ?? null}
        onChange={(source) => onChange(read(source))}
      />
      <p role="status">
        {list.isCut ? t('words.cut', { limit: count }) : t('words.count', { count })}
      </p>
    </>
  );
}
