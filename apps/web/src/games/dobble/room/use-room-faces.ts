import type { RoomSettings, Ticket } from '@sprout-arcade/dobble-core/room';
import { useEffect, useMemo, useState } from 'react';
import { useFaces, type Faces } from '../use-faces.js';
import { fetchDeck } from './control/deck-requests.js';
import { deckOf } from './drawing/deck.js';
import { fromSent } from './sent-symbols.js';

const RETRY_MS = 3000;

/** The deck that was sent to a room under a name. It is asked for until it comes. */
function useSentDeck(name: string | null, ticket: Ticket): Faces {
  const [loaded, setLoaded] = useState<{ name: string; faces: Faces }>();

  useEffect(() => {
    if (name === null) return;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function load(wanted: string): Promise<void> {
      const symbols = await fetchDeck(ticket)
        .then((deck) => (deck.set === wanted ? fromSent(deck.symbols) : null))
        .catch(() => null);
      if (!isWanted) return;
      setLoaded({ name: wanted, faces: symbols ? { symbols } : 'failed' });
      if (!symbols) retry = setTimeout(() => void load(wanted), RETRY_MS);
    }
    void load(name);
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [name, ticket]);

  return loaded?.name === name ? loaded.faces : 'loading';
}

/** The faces of a room's symbols: a built-in set, the host's words, or a deck that the host sent. */
export function useRoomFaces(symbols: RoomSettings['symbols'], ticket: Ticket): Faces {
  const deck = deckOf(symbols);
  const sent = useSentDeck(deck === 'home-made' && 'set' in symbols ? symbols.set : null, ticket);
  // Every view brings the words anew. None of them holds a line break.
  const lines = 'words' in symbols ? symbols.words.join('\n') : undefined;
  const words = useMemo(() => lines?.split('\n').map((text) => [{ text }] as const), [lines]);
  return useFaces(deck, words ? { symbols: words } : sent);
}
