import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { LocalGame } from './local-game.js';

/** One Match. */
export default function DobblePage(): ReactNode {
  const [query] = useSearchParams();
  return <LocalGame own={null} wantsOwn={query.get('deck') === 'home-made'} />;
}
