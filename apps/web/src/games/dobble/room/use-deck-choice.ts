import type { RoomView } from '@sprout-arcade/dobble-core/room';
import type { PictureSetId } from '@sprout-arcade/dobble-print';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { roomMessages } from '@sprout-arcade/locales/room';
import { useState } from 'react';
import { host } from '../../../shell/host.js';
import { useDraft } from '../../../shell/use-draft.js';
import { useMessages } from '../../../shell/use-messages.js';
import type { Faces, Symbols } from '../use-faces.js';
import { deckOf, SET_IDS } from './drawing/deck.js';
import { openTickets } from './storage/tickets.js';
import { useMakerDeck } from './use-maker-deck.js';
import { listOf, type RoomWords } from './word-list.js';

/** A built-in set, a typed list, the maker's deck, or whatever deck the room was last sent. */
export type DeckChoice = PictureSetId | 'words' | 'pairs' | 'home-made' | 'sent';

/** What the host is choosing to play with. */
interface ChosenDeck {
  readonly choices: readonly DeckChoice[];
  readonly choice: DeckChoice;
  readonly choose: (choice: DeckChoice) => void;
  /** The list of the choices `words` and `pairs`. */
  readonly list: RoomWords;
  readonly setList: (list: RoomWords) => void;
  /** Null for a built-in set, and none while there is a fault. */
  readonly symbols: Symbols | null;
  readonly fault: string | undefined;
  /** The server's limit, if there are pictures to upload. */
  readonly deckMb: number | undefined;
  /** Stores both lists, so that they outlast a change of deck, a reload and the room. */
  readonly keepLists: () => void;
}

const NONE: Symbols = [];

const rowsOf = ({ symbols }: RoomWords): string[][] =>
  symbols.map((sides) => sides.map(({ text }) => text));

/** The deck that the host's dialog has chosen. `faces` are those that the room has now. */
export function useDeckChoice({ code, settings }: RoomView, faces: Faces): ChosenDeck {
  const t = useMessages(roomMessages);
  const loading = useMessages(arcadeMessages)('arcade.loading');
  const [tickets] = useState(() => openTickets(host));
  const [kept] = useState(tickets.lists);
  const [set, inRoom] = [deckOf(settings.symbols), settings.symbols];
  const own = 'words' in inRoom ? 'words' : 'sent';
  const current = set === 'home-made' ? own : set;
  const choices: DeckChoice[] = [...SET_IDS, 'words', 'pairs', 'home-made'];
  if (current === 'sent') choices.push(current);

  const [drafted, choose] = useDraft<DeckChoice>(`room/${code}/deck`, current);
  const choice = choices.includes(drafted) ? drafted : current;
  const wordRows = 'words' in inRoom ? inRoom.words.map((word) => [word]) : kept.words;
  const [words, setWords] = useDraft(`room/${code}/words`, listOf(wordRows ?? []));
  const [pairs, setPairs] = useDraft(`room/${code}/pairs`, listOf(kept.pairs ?? []));
  const made = useMakerDeck(choice === 'home-made');
  const [list, setList] = choice === 'pairs' ? [pairs, setPairs] : [words, setWords];

  function contents(): { readonly symbols: Symbols | null; readonly fault?: string | undefined } {
    if (choice === 'words' || choice === 'pairs') return list;
    if (choice === 'sent')
      return typeof faces === 'object' ? faces : { symbols: NONE, fault: loading };
    if (choice !== 'home-made') return { symbols: null };
    return made
      ? { ...made, fault: made.fault && t(made.fault) }
      : { symbols: NONE, fault: loading };
  }

  function keepLists(): void {
    tickets.keepLists({
      ...(!words.fault && { words: rowsOf(words) }),
      ...(!pairs.fault && { pairs: rowsOf(pairs) }),
    });
  }

  const { symbols, fault } = contents();
  const deckMb = choice === 'home-made' ? made?.deckMb : undefined;
  return { choices, choice, choose, list, setList, symbols, fault, deckMb, keepLists };
}
