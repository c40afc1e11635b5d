import * as z from 'zod/mini';
import type { Hosts } from './hosts.js';
import { openRecent } from './recent.js';

/** Who is playing a lesson or a homework. Homework has no token, and its code is only an id. */
export interface Place {
  readonly code: string;
  readonly token: string;
  readonly name: string;
}

/** The places that pupils have taken here, and have not passed on. */
interface Places {
  /** This tab's own, which a reload carries on with. */
  readonly inTab: () => Place | null;
  /** The device's latest, in one lesson or in any. It may be another pupil's, so ask first. */
  readonly onDevice: (code: string | null) => Place | null;
  readonly keep: (place: Place) => void;
  readonly forget: (place: Place) => void;
}

const MOST_PLACES = 20;

const schema = z.object({ code: z.string(), token: z.string(), name: z.string() });

/** Opens the places in lessons, or those in homework. */
export function openPlaces({ device, tab }: Hosts, kind: 'lesson' | 'homework'): Places {
  const shared = openRecent(device, `${kind}-places.json`, schema, MOST_PLACES);
  const own = openRecent(tab, `${kind}-places.json`, schema, 1);
  return {
    inTab: () => own.find(() => true),
    onDevice: (code) => shared.find((held) => code === null || held.code === code),
    keep(place) {
      for (const list of [shared, own]) list.put(place, ({ code }) => code === place.code);
    },
    forget({ code, token, name }) {
      // In a lesson the token tells one pupil from another, since a teacher can change a name.
      const isSame = (held: Place): boolean =>
        held.code === code && (token ? held.token === token : held.name === name);
      for (const list of [shared, own]) list.remove(isSame);
    },
  };
}
