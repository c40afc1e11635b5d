import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { LocalPage } from './local-page.js';

const RoomPage = lazy(() => import('./room/page.js'));

/** One Match. */
export default function DobblePage(): ReactNode {
  const [query] = useSearchParams();
  if (query.has('room')) return <RoomPage />;
  return <LocalPage />;
}
