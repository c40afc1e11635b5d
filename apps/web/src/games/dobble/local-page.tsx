import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { LoadingPage } from '../../shell/notice-page.js';
import { LocalGame } from './local-game.js';
import { useOwnDeck } from './use-own-deck.js';

/** The game on this device. It waits for the home-made deck, which a saved game may need. */
export function LocalPage(): ReactNode {
  const [query] = useSearchParams();
  const own = useOwnDeck();
  if (own === 'loading') return <LoadingPage />;
  return <LocalGame own={own} wantsOwn={query.get('deck') === 'home-made'} />;
}
