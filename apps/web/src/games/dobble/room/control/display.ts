import type { TableView } from '@sprout-arcade/dobble-core';
import type { RoomView } from '@sprout-arcade/dobble-core/room';
import { FLASH_MS, type Aims, type Outcome, type TableState } from '@sprout-arcade/play/dobble';

/** A room as this screen shows it. Times are on the server's clock. */
export interface RoomDisplay {
  readonly view: RoomView;
  /** The game's table, or while a match flashes, the table on which it was made. */
  readonly table: TableView | null;
  /** When the latest match stops being highlighted. */
  readonly flashUntil: number;
  readonly aims: Aims;
  /** The latest right claim, or this player's wrong one. */
  readonly outcome: Outcome | null;
  readonly now: number;
}

/** The display at a later time. It is the same object if nothing on the screen is counting down. */
export function displayAt(display: RoomDisplay, now: number): RoomDisplay {
  const { view, flashUntil } = display;
  const locks = view.game?.table.seats.map(({ lockedUntil }) => lockedUntil) ?? [];
  if (display.now >= Math.max(flashUntil, view.game?.startsAt ?? 0, ...locks)) return display;
  return { ...display, now, table: now < flashUntil ? display.table : (view.game?.table ?? null) };
}

/** The display for a new view from the server. If it holds a new match, the old cards flash first. */
export function displayOf(view: RoomView, before: RoomDisplay | null): RoomDisplay {
  const { game, now } = view;
  const fresh = { view, table: game?.table ?? null, flashUntil: 0, aims: {}, outcome: null, now };
  if (!game || before?.view.game?.number !== game.number) return fresh;

  const isFlashing = now < before.flashUntil;
  const held = { ...before, view, now, table: isFlashing ? before.table : fresh.table };
  if (!game.match || JSON.stringify(game.match) === JSON.stringify(before.view.game.match))
    return held;
  // A flash is never made longer, so that a run of matches cannot keep old cards on show.
  const flashUntil = isFlashing ? before.flashUntil : now + FLASH_MS;
  return { ...held, table: before.table, flashUntil, outcome: { ...game.match, verdict: 'right' } };
}

/** The table of a room's game, as the member `id` sees it, or null in the lobby. */
export function roomTable(
  { view, table, aims, outcome, now }: RoomDisplay,
  id: number,
): TableState | null {
  if (!view.game || !table) return null;
  const { players } = view.game;
  const local = players.flatMap((player, seat) =>
    player.id === id && !table.seats[seat]?.hasLeft ? seat : [],
  );
  // Whoever is out of the game but still in the room did not choose to go.
  const forfeited = players.flatMap((player, seat) =>
    table.seats[seat]?.hasLeft && view.members.some((member) => member.id === player.id)
      ? seat
      : [],
  );
  const names = players.map(({ nickname }) => nickname);
  return { view: table, names, local, forfeited, aims, outcome, now };
}

/** The whole seconds left of the countdown. It stays on 1 until the cards come. */
export function secondsToStart({ view, now }: RoomDisplay): number {
  return Math.max(1, Math.ceil(((view.game?.startsAt ?? 0) - now) / 1000));
}
