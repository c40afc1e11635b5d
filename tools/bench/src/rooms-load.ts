import { setTimeout as sleep } from 'node:timers/promises';
import { sharedSymbols } from '@sprout-arcade/dobble-core';
import type { RoomRequest, RoomView } from '@sprout-arcade/dobble-core/room';
import { audit, type GameReport } from './rooms-audit.js';
import { Player } from './rooms-player.js';
import { SERVE, withTwoServers } from './server-process.js';

/** The players in each room. */
export const SEATS = 4;

/** How much to play, and how fast. */
export interface RoomLoad {
  readonly rooms: number;
  /** Cards to be won in each room. */
  readonly rounds: number;
  readonly roundMs: number;
}

/** What a run measured. */
export interface RoomLoadResult {
  /** For each card, the time from the first claim until all the room's players saw it taken. */
  readonly delaysMs: number[];
  /** How many players had to find another server. */
  readonly rejoins: number;
  /** A view from the middle of a game. */
  readonly sample?: RoomView;
}

/** Calls `play` for each round on time. Rooms are staggered, as unrelated games would be. */
export async function runRounds(
  { rooms, rounds, roundMs }: RoomLoad,
  room: number,
  play: (round: number) => Promise<unknown>,
): Promise<void> {
  const first = performance.now() + (room / rooms) * roundMs;
  for (let round = 0; round < rounds; round++) {
    await sleep(Math.max(0, first + round * roundMs - performance.now()));
    await play(round);
  }
}

const hasCardsLeft = (cards: number) => (view: RoomView) => view.game?.table.unowned === cards;

function rightClaim({ game }: RoomView, seat: number): Extract<RoomRequest, { type: 'claim' }> {
  const [base, target] = [game?.table.seats[seat]?.card, game?.table.centre];
  if (!game || !base || !target) throw new Error('the game ended with cards still to be won');
  const [symbol = -1] = sharedSymbols(base.symbols, target.symbols);
  return { type: 'claim', game: game.number, base: base.id, target: target.id, symbol };
}

/** Makes a room, seats the players in order, and starts the countdown. */
async function startGame([host, ...guests]: readonly Player[], rounds: number): Promise<void> {
  const symbols = { set: 'classic', count: 57 };
  const settings = {
    way: 'harvest',
    symbolsPerCard: 8,
    maxCards: SEATS + rounds,
    symbols,
  } as const;
  const made = await host?.ask({ type: 'create', nickname: 'Host', settings });
  if (!host || !made?.ticket) throw new Error(`no room was made: ${JSON.stringify(made)}`);
  for (const [index, guest] of guests.entries()) {
    const { code } = made.ticket;
    await guest.ask({ type: 'join', code, nickname: `Guest ${index}`, role: 'player' });
  }
  const { refusal } = await host.ask({ type: 'start' });
  if (refusal) throw new Error(`the game did not start: ${refusal}`);
  const { game } = await host.sees((view) => view.game !== null);
  if (game?.players.length !== SEATS) throw new Error('a player was not dealt in');
}

/** One room's players, and all that they hear. */
function connectPlayers(
  urls: readonly string[],
  room: number,
): [Player[], GameReport['wins'][number][]] {
  const wins: GameReport['wins'][number][] = [];
  const players = Array.from({ length: SEATS }, (_, seat) => {
    const url = urls[(room + seat) % urls.length] ?? '';
    return new Player(url, urls[0] ?? '', ({ game }) => {
      if (game?.match) wins.push({ card: game.match.target, seat: game.match.seat });
    });
  });
  return [players, wins];
}

/** Moments in a run at which the caller can step in. */
interface Hooks {
  /** Every room is counting down. */
  readonly onCountdown?: () => void;
  /** Half the claims are made. */
  readonly onMidway?: () => void;
}

/**
 * Plays rooms to the end, with every player claiming every card at once, and audits each game.
 * A room's players are spread over `urls`.
 */
export async function playRooms(
  load: RoomLoad,
  urls: string[],
  hooks: Hooks = {},
): Promise<RoomLoadResult> {
  const rooms = Array.from({ length: load.rooms }, (_, room) => connectPlayers(urls, room));
  const everyone = rooms.flatMap(([players]) => players);
  const delaysMs: number[] = [];
  let sample: RoomView | undefined;
  let begun = 0;

  async function playRoom([players, wins]: (typeof rooms)[number], room: number): Promise<void> {
    await runRounds(load, room, async (round) => {
      const left = load.rounds - round;
      const view = await Promise.any(players.map((one) => one.sees(hasCardsLeft(left))));
      const sentAt = performance.now();
      // The seat that claims first changes with each round.
      const claims = players.map(async (_, index) => {
        const seat = (index + round) % SEATS;
        const claim = rightClaim(view, seat);
        const reply = await players[seat]?.ask(claim);
        if (reply?.verdict === 'right') wins.push({ card: claim.target, seat });
        else if (reply?.verdict !== 'late')
          throw new Error(`a right claim was answered with ${JSON.stringify(reply)}`);
      });
      if (++begun === Math.ceil((load.rooms * load.rounds) / 2)) {
        sample = view;
        hooks.onMidway?.();
      }
      const seen = players.map((one) => one.sees(hasCardsLeft(left - 1)));
      const timed = Promise.all(seen).then(() => delaysMs.push(performance.now() - sentAt));
      await Promise.all([timed, ...claims]);
    });
    const scores = players.map(({ view }) => {
      if (!view?.game?.table.isOver) throw new Error('a player did not see the game end');
      return view.game.table.seats.map(({ score }) => score);
    });
    audit({ contested: load.rounds, wins, scores });
  }

  try {
    for (const [players] of rooms) await startGame(players, load.rounds);
    hooks.onCountdown?.();
    await Promise.all(everyone.map((one) => one.sees(({ game }) => game?.startsAt === null)));
    await Promise.all(rooms.map(playRoom));
    return { delaysMs, sample, rejoins: everyone.reduce((sum, { rejoins }) => sum + rejoins, 0) };
  } finally {
    for (const player of everyone) player.close();
  }
}

/** Plays over two servers on PostgreSQL. `midway` is given the second one's process id. */
export function playOverTwoServers(
  load: RoomLoad,
  databaseUrl: string,
  midway?: (pid: number) => void,
): Promise<RoomLoadResult> {
  return withTwoServers(SERVE, databaseUrl, (first, second) =>
    playRooms(load, [first.url, second.url], { onMidway: () => midway?.(second.pid) }),
  );
}

/** The same, but the second server is killed midway, with claims on their way. */
export function playThroughAKill(load: RoomLoad, databaseUrl: string): Promise<RoomLoadResult> {
  return playOverTwoServers(load, databaseUrl, (pid) => process.kill(pid, 'SIGKILL'));
}
