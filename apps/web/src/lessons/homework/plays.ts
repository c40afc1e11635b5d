import { nicknameKey } from '@sprout-arcade/dobble-core/room';
import { playSchema, type Play } from '@sprout-arcade/lessons';
import type { Host } from '@sprout-arcade/play';
import * as z from 'zod/mini';
import type { Place } from '../pupil/storage/places.js';
import { openRecent } from '../pupil/storage/recent.js';

/** One pupil, and one homework. */
type Player = Pick<Place, 'code' | 'name'>;

/** Each pupil's progress in each homework that this device has opened. */
interface Plays {
  /** Starts a play unless the pupil has one, and gives their name as they first spelt it. */
  readonly begin: (player: Player) => string;
  /** Starts a new play, in place of any that the pupil has. */
  readonly restart: (player: Player) => void;
  readonly slotOf: (player: Player) => {
    readonly load: () => Play | null;
    readonly save: (play: Play) => void;
  };
}

/** Enough for a class that shares one tablet. Past this, the play that was touched least lately goes. */
const MOST_PLAYS = 100;

const schema = z.object({ code: z.string(), name: z.string(), play: playSchema });

/** Opens the stored plays. */
export function openPlays(device: Host): Plays {
  const plays = openRecent(device, 'homework-plays.json', schema, MOST_PLAYS);
  const isOf = (player: Player) => (held: Player) =>
    held.code === player.code && nicknameKey(held.name) === nicknameKey(player.name);
  const slotOf: Plays['slotOf'] = ({ code, name }) => ({
    load: () => plays.find(isOf({ code, name }))?.play ?? null,
    save: (play) => plays.put({ code, name, play }, isOf({ code, name })),
  });
  // It is stored before the first move, or a reload would deal an easier first word.
  const restart = (player: Player): void =>
    slotOf(player).save({ seed: device.newSeed(), steps: [] });

  function begin(player: Player): string {
    const held = plays.find(isOf(player));
    if (!held) restart(player);
    return (held ?? player).name;
  }

  return { begin, restart, slotOf };
}
