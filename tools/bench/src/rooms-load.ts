import { setTimeout as sleep } from 'node:timers/promises';
import { sharedSymbols } from '@sprout-arcade/dobble-core';
import type { RoomRequest, RoomView } from '@sprout-arcade/dobble-core/room';
import { audit, type Testimony } from './rooms-audit.js';
import { Player } from './rooms-player.js';
import { SERVE, withSchema, withServer } from './server-process.js';

/** The players in each room. */
export const SEATS = 4;

/** How much to play, and how fast. */
export interface Plan {
  readonly rooms: number;
  /** Cards to be won in each room. */
  readonly rounds: number;
  readonly roundMs: number;
}

/** What a run measured. */
export interface Played {
  /** For each card, the time from the first claim until all the room's players saw it taken. */
  readonly delaysMs: number[];
  /** How many players had to find another server. */
  readonly returns: number;
  /** A view from the middle of a game. */
  readonly sample?: RoomView;
}

/** Calls `play` for each round on time. Rooms are staggered, as unrelated games would be. */
export async function keepPace(
  { rooms, rounds, roundMs }: Plan,
  room: number,
  play: (round: number) => Promise<unknown>,
): Promise<void> {
  const first = performance.now() + (room / rooms) * roundMs;
  for (let round = 0; round < rounds; round++) {
    await sleep(Math.max(0, first + round * roundMs - performance.now()));
    await play(round);
  }
}

const hasLeft = (cards: number) => (view: RoomView) => view.game?.table.unowned === cards;

function rightClaim({ game }: RoomView, seat: number): Extract<RoomRequest, { type: 'claim' }> {
  const [base, target] = [game?.table.seats[seat]?.card, game?.table.centre];
  if (!game || !base || !target) throw new Error('the game ended with cards still to be won');
  const [symbol = -1] = sharedSymbols(base.symbols, target.symbols);
  return { type: 'claim', game: game.number, base: base.id, target: target.id, symbol };
}

/** Makes a room, seats the players in order, and starts the countdown. */
async function deal([host, ...guests]: readonly Player[], rounds: number): Promise<void> {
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
function gather(urls: readonly string[], room: number): [Player[], Testimony['wins'][number][]] {
  const wins: Testimony['wins'][number][] = [];
  const players = Array.from({ length: SEATS }, (_, seat) => {
    const url = urls[(room + seat) % urls.length] ?? '';
    return new Player(url, urls[0] ?? '', ({ game }) => {
      if (game?.match) wins.push({ card: game.match.target, seat: game.match.seat });
    });
  });
  return [players, wins];
}

/**
 * Plays rooms to the end, with every player claiming every card at once, and audits each game.
 * A room's players are spread over `urls`. `midway` is called with half the claims made.
 */
export async function playRooms(plan: Plan, urls: string[], midway?: () => void): Promise<Played> {
  const rooms = Array.from({ length: plan.rooms }, (_, room) => gather(urls, room));
  const everyone = rooms.flatMap(([players]) => players);
  const delaysMs: number[] = [];
  let sample: RoomView | undefined;
  let begun = 0;

  async function playRoom([players, wins]: (typeof rooms)[number], room: number): Promise<void> {
    await keepPace(plan, room, async (round) => {
      const left = plan.rounds - round;
      const view = await Promise.any(players.map((one) => one.sees(hasLeft(left))));
      const sentAt = performance.now();
      // Each seat takes its turn to be the first off the mark.
      const claims = players.map(async (_, index) => {
        const seat = (index + round) % SEATS;
        const claim = rightClaim(view, seat);
        const reply = await players[seat]?.ask(claim);
        if (reply?.verdict === 'right') wins.push({ card: claim.target, seat });
        else if (reply?.verdict !== 'late')
          throw new Error(`a right claim was answered with ${JSON.stringify(reply)}`);
      });
      if (++begun === Math.ceil((plan.rooms * plan.rounds) / 2)) {
        sample = view;
        midway?.();
      }
      const seen = players.map((one) => one.sees(hasLeft(left - 1)));
      const timed = Promise.all(seen).then(() => delaysMs.push(performance.now() - sentAt));
      await Promise.all([timed, ...claims]);
    });
    const scores = players.map(({ view }) => {
      if (!view?.game?.table.isOver) throw new Error('a player did not see the game end');
      return view.game.table.seats.map(({ score }) => score);
    });
    audit({ contested: plan.rounds, wins, scores });
  }

  try {
    for (const [players] of rooms) await deal(players, plan.rounds);
    await Promise.all(everyone.map((one) => one.sees(({ game }) => game?.startsAt === null)));
    await Promise.all(rooms.map(playRoom));
    return { delaysMs, sample, returns: everyone.reduce((sum, { returns }) => sum + returns, 0) };
  } finally {
    for (const player of everyone) player.close();
  }
}

/** Plays over two servers on PostgreSQL. `midway` is given the second one's process id. */
export function playOverTwoServers(
  plan: Plan,
  databaseUrl: string,
  midway?: (pid: number) => void,
): Promise<Played> {
  return withSchema(databaseUrl, (url) =>
    withServer(SERVE, url, (first) =>
      withServer(SERVE, url, (second) =>
        playRooms(plan, [first.url, second.url], () => midway?.(second.pid)),
      ),
    ),
  );
}

/** The same, but the second server is killed midway, with claims on their way. */
export function playThroughAKill(plan: Plan, databaseUrl: string): Promise<Played> {
  return playOverTwoServers(plan, databaseUrl, (pid) => process.kill(pid, 'SIGKILL'));
}
