import { ROOM_LIMITS } from '@sprout-arcade/dobble-core/room';
import { readSymbols } from '@sprout-arcade/lists';
import { makerMessages } from '@sprout-arcade/locales/maker';
import { roomMessages } from '@sprout-arcade/locales/room';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { ListInput } from '../../../lists/list-input.js';
import { contentsOf, type ListSource } from '../../../lists/list-source.js';
import { useMessages } from '../../../shell/use-messages.js';

interface WordListProps {
  readonly words: readonly string[];
  /** Given no words while the list cannot be used. */
  readonly onChange: (words: readonly string[]) => void;
}

/** A list, what the reader made of it, and a message if it exceeds one of a room's limits. */
interface ListState extends Pick<ComponentProps<typeof ListInput>, 'source' | 'reading'> {
  readonly excess: string;
}

/** The host's own words: typed, pasted or chosen as a file. */
export function WordList({ words, onChange }: WordListProps): ReactNode {
  const t = useMessages(roomMessages);
  const label = useMessages(makerMessages)('words.label');
  const [{ source, reading, excess }, setList] = useState<ListState>({
    source: { text: words.join('\n'), options: {} },
    reading: null,
    excess: '',
  });

  function read(next: ListSource): void {
    const contents = contentsOf(next);
    const result = contents && readSymbols(contents, next.options);
    const entries = result?.ok ? result.items : [];
    const used = entries.slice(0, ROOM_LIMITS.symbols);
    const long = used.find(({ text }) => text.length > ROOM_LIMITS.wordLength);
    const cut = entries.length > used.length ? t('words.cut', { limit: used.length }) : '';
    const tooLong = long && t('words.tooLong', { ...long, limit: ROOM_LIMITS.wordLength });
    setList({ source: next, reading: result, excess: tooLong ?? cut });
    onChange(long ? [] : used.map(({ text }) => text));
  }

  return (
    <>
      <ListInput kind="list" label={label} source={source} reading={reading} onChange={read} />
      <p role="status">{excess || t('words.count', { count: words.length })}</p>
    </>
  );
}
