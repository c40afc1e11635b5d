import { lazy, Suspense, useState, type ReactNode } from 'react';
import { ErrorBoundary } from '../../../shell/error-boundary.js';
import { host } from '../../../shell/host.js';
import { openTickets } from './storage/tickets.js';

const SeatLink = lazy(() => import('./seat-link.js'));

/** Offers the way back to a seat, if this device lately had one. Only then is the rooms' text loaded. */
export function SeatOffer(): ReactNode {
  const [code] = useState(() => openTickets(host).lastRoom());
  return (
    code && (
      <ErrorBoundary fallback={null}>
        <Suspense>
          <SeatLink code={code} />
        </Suspense>
      </ErrorBoundary>
    )
  );
}
