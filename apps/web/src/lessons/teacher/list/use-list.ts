import { LESSON_LIMITS } from '@sprout-arcade/lessons';
import { useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import type { ListFile, ListSource } from '../../../lists/list-source.js';
import { useStore } from '../../../shell/use-store.js';
import { entriesOf, readWords, writeWords } from '../control/list-text.js';
import { BLANK_LIST } from '../control/lists.js';
import { library } from '../device.js';
import { pathTo } from '../screens.js';
import type { StoredList } from '../storage/formats.js';

/** A file with too many words is kept, to be cut down, unless it would crowd the device's storage. */
const MOST_KEPT = 10 * LESSON_LIMITS.words;

interface EditedList {
  readonly list: StoredList;
  /** The list's text or, until the teacher goes back to typing, the file that it is read from. */
  readonly source: ListSource;
  readonly change: (changes: Partial<StoredList>) => void;
  readonly changeSource: (source: ListSource) => void;
}

function titleOf(file: ListFile | undefined): string {
  return file?.name.replace(/\.\w+$/, '').slice(0, LESSON_LIMITS.titleLength) ?? '';
}

/** A list that is stored at every change. A file never replaces typed words: it starts a new list. */
export function useList(id: string): EditedList {
  const navigate = useNavigate();
  const list = useStore(library.lists).get(id) ?? BLANK_LIST;
  const [opened, setOpened] = useState<{ readonly id: string; readonly source: ListSource }>();
  const fromFile = opened?.id === id ? opened.source : undefined;
  const { text, options } = list;
  const typed = useMemo(() => ({ text, options }), [text, options]);
  const change = (changes: Partial<StoredList>): void =>
    library.lists.put(id, { ...list, ...changes });

  function takeFile(source: ListSource): void {
    const isNew = !fromFile && text.trim() !== '';
    const [target, base] = isNew ? [library.newId(), BLANK_LIST] : [id, list];
    const words = entriesOf(readWords(source));
    if (words.length > 0 && words.length <= MOST_KEPT) {
      const isNamed = base.title !== '' && base.title !== titleOf(fromFile?.file);
      const title = isNamed ? base.title : titleOf(source.file);
      library.lists.put(target, { ...base, ...writeWords(words), title });
    }
    setOpened({ id: target, source });
    if (isNew) void navigate(pathTo('list', target));
  }

  function changeSource(source: ListSource): void {
    if (source.file) takeFile(source);
    else if (fromFile) setOpened(undefined);
    else change({ text: source.text, options: source.options });
  }

  return { list, source: fromFile ?? typed, change, changeSource };
}
