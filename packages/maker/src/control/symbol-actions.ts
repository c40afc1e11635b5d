import {
  addPictures,
  type Additions,
  type DeckSymbol,
  type PictureAdditions,
} from '@sprout-arcade/dobble-print/maker';
import { withSpares } from './built-ins.js';
import { planOf, withOwn, withoutSymbol, type Draft } from './draft.js';
import { editRows, type TableEdits } from './edit-rows.js';
import type { Editor } from './editor.js';
import type { MakerHost } from './host.js';
import type { Job } from './jobs.js';
import type { Enqueue, Read } from './queue.js';
import { rowOf, type Cell, type Row } from './rows.js';
import { swapSymbols, type Swapped } from './swap.js';

/** What the user can do to the symbols. Each `onDone` is called unless the change is refused or cancelled. */
export interface SymbolActions {
  readonly addPictures: (files: readonly File[]) => void;
  /** Adds words or pairs. Any that cannot be printed are named and left out. */
  readonly addRows: (rows: readonly Row[], onDone?: () => void) => void;
  /** Starts a deck of these words or pairs alone, in one step that can be undone. */
  readonly startFrom: (rows: readonly Row[], title: string) => void;
  readonly editRows: (edits: TableEdits, onDone: () => void) => void;
  /** Reads a picture for a cell of the table, and changes nothing. */
  readonly readPicture: (file: File, onDone: (cell: Cell) => void) => void;
  readonly remove: (name: string) => void;
  readonly removeOwn: () => void;
  /** Replaces a symbol. With `hasWord`, the new one's name is set in type. */
  readonly swap: (name: string, next: DeckSymbol, hasWord?: boolean) => void;
  readonly swapForFile: (name: string, file: File) => void;
}

/** What tells whether anything was added, since a worker returns copies of everything. */
const summaryOf = (symbols: readonly DeckSymbol[]): string =>
  JSON.stringify(symbols.map(rowOf), (key, value: unknown) => (key === 'picture' ? !value : value));

/** The actions on an editor's symbols. */
export function symbolActions(host: MakerHost, editor: Editor, enqueue: Enqueue): SymbolActions {
  const { codec, runTask } = host;
  const current = (): Draft => editor.getState().draft;
  const redraft = (draft: Draft): void => editor.change({ draft, project: null });

  function add({ symbols, problems }: Additions): void {
    editor.notify(problems);
    const draft = current();
    if (summaryOf(symbols) !== summaryOf(draft.own)) redraft(withOwn(draft, symbols));
    else if (problems.length === 0) editor.notify([{ code: 'no-pictures' }]);
  }

  function change(kind: Job['kind'], read: Read<Swapped>, onDone?: () => void): void {
    function use({ work, notices }: Swapped): void {
      if (work) editor.change(work);
      editor.notify(notices);
      if (work) onDone?.();
    }
    void enqueue(kind, read, use, () => editor.getState().project ?? current());
  }

  /** Swaps in the one symbol that `read` gives, unless it meets a problem. */
  function swapIn(kind: Job['kind'], name: string, read: Read<Partial<PictureAdditions>>): void {
    change(kind, async (task) => {
      const { symbols: [next] = [], problems = [], warnings = [] } = await read(task);
      if (problems.length > 0) return { work: null, notices: [...problems, ...warnings] };
      if (!next) return { work: null, notices: [{ code: 'no-pictures' }] };
      const { work, notices } = await swapSymbols(host, editor.getState(), [{ name, next }], task);
      return { work, notices: [...warnings, ...notices] };
    });
  }

  function takeOut(without: (draft: Draft) => Draft): void {
    const read = (): Promise<Draft> => {
      const [before, draft] = [current(), without(current())];
      // Without a network there may be no spares, and the deck is then smaller.
      return withSpares(draft, before, host.language()).catch(() => draft);
    };
    void enqueue('open', read, redraft, current);
  }

  return {
    // Only a page can decode SVG, so pictures are not read in a worker.
    addPictures: (files) =>
      void enqueue(
        'pictures',
        (task) => addPictures(current().own, files, codec, task),
        (added) => {
          // The advice comes first, so that a long list of unreadable files does not hide it.
          editor.notify(added.warnings);
          add(added);
        },
      ),

    addRows: (rows, onDone) =>
      void enqueue(
        'words',
        (task) => runTask('rows', { symbols: current().own, rows }, task),
        (added) => {
          add(added);
          onDone?.();
        },
      ),

    startFrom: (rows, title) =>
      void enqueue(
        'words',
        (task) => runTask('rows', { symbols: [], rows }, task),
        ({ symbols, problems }) => {
          editor.notify(problems);
          if (symbols.length === 0) return;
          const draft = { ...current(), fill: false, pair: false, packs: null };
          redraft({ ...withOwn(draft, symbols), print: { ...draft.print, title } });
        },
      ),

    editRows: (edits, onDone) =>
      change('words', (task) => editRows(host, editor.getState(), edits, task), onDone),

    readPicture: (file, onDone) =>
      void enqueue(
        'pictures',
        (task) => addPictures([], [file], codec, task),
        ({ symbols: [picture], problems, warnings }) => {
          editor.notify([...problems, ...warnings]);
          if (picture) onDone(picture);
          else if (problems.length === 0) editor.notify([{ code: 'no-pictures' }]);
        },
      ),

    remove: (name) => takeOut((draft) => withoutSymbol(draft, name)),
    removeOwn: () => takeOut((draft) => withOwn(draft, [])),

    swap(name, next, hasWord = false) {
      const order = { symbols: next.picture ? [next] : [], words: [next.name] };
      swapIn('words', name, async (task) =>
        hasWord ? runTask('words', order, task) : { symbols: [next] },
      );
    },

    swapForFile(name, file) {
      swapIn('pictures', name, async (task) => {
        // Words are left out, since a picture that has the name of one would join it.
        const others = planOf(current()).symbols.filter(
          (each) => each.picture && each.name !== name,
        );
        const { symbols, ...remarks } = await addPictures(others, [file], codec, task);
        return { ...remarks, symbols: symbols.slice(others.length) };
      });
    },
  };
}
