import type { TableView } from '@sprout-arcade/dobble-core';
import type { RoomView } from '@sprout-arcade/dobble-core/room';
import type { Aims } from '../control/station.js';
import { FLASH_MS, type Outcome, type TableState } from '../control/table.js';

/** A room as this screen shows it. Times are on the server's clock. */
export interface Sight {
  readonly view: RoomView;
  /** The game's table, or while a match is lit, the one on which it was made. */
  readonly table: TableView | null;
  readonly litUntil: number;
  readonly aims: Aims;
  /** The latest right claim, or this player's wrong one. */
  readonly outcome: Outcome | null;
  readonly now: number;
}

/** The sight at a later time. It is the same object if nothing on the screen is counting down. */
export function sightAt(sight: Sight, now: number): Sight {
  const { view, litUntil } = sight;
  const locks = view.game?.table.seats.map(({ lockedUntil }) => lockedUntil) ?? [];
  if (sight.now >= Math.max(litUntil, view.game?.startsAt ?? 0, ...locks)) return sight;
  return { ...sight, now, table: now < litUntil ? sight.table : (view.game?.table ?? null) };
}

/** The sight once a newer view has come. */
export function sightOf(view: RoomView, before: Sight | null): Sight {
  const { game, now } = view;
  const fresh = { view, table: game?.table ?? null, litUntil: 0, aims: {}, outcome: null, now };
  if (!game || before?.view.game?.number !== game.number) return fresh;

  const isLit = now < before.litUntil;
  const held = { ...before, view, now, table: isLit ? before.table : fresh.table };
  if (!game.match || JSON.stringify(game.match) === JSON.stringify(before.view.game.match))
    return held;
  // A flash is never made longer, so that a run of matches cannot keep old cards on show.
  const litUntil = isLit ? before.litUntil : now + FLASH_MS;
  return { ...held, table: before.table, litUntil, outcome: { ...game.match, verdict: 'right' } };
}

/** The table of a room's game, as the member `id` sees it, or null in the lobby. */
export function roomTable(
  { view, table, aims, outcome, now }: Sight,
  id: number,
): TableState | null {
  if (!view.game || !table) return null;
  const { players } = view.game;
  const local = players.flatMap((player, seat) =>
    player.id === id && !table.seats[seat]?.hasLeft ? seat : [],
  );
  return { view: table, names: players.map(({ nickname }) => nickname), local, aims, outcome, now };
}

/** The whole seconds left of the countdown. It stays on 1 until the cards come. */
export function secondsToStart({ view, now }: Sight): number {
  return Math.max(1, Math.ceil(((view.game?.startsAt ?? 0) - now) / 1000));
}
