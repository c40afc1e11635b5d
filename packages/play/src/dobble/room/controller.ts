import type { Claim } from '@sprout-arcade/dobble-core';
import {
  readNickname,
  readRoomCode,
  readRoomReply,
  readRoomView,
  ROOM_VERSION,
  type Entrance,
  type RoomReply,
  type RoomRequest,
  type RoomView,
} from '@sprout-arcade/dobble-core/room';
import type { Host } from '../../host.js';
import { findIntent } from '../../keys.js';
import { createStore, type Store } from '../../store.js';
import { secondsLocked } from '../control/table.js';
import { roomKeys } from './keys.js';
import { sightAt, sightOf } from './sight.js';
import type { Problem, RoomIntent, RoomState } from './state.js';
import { openTickets } from './tickets.js';
import type { Line, Transport } from './transport.js';

/** One person's side of an online room, for any view. */
export interface RoomController extends Store<RoomState> {
  /** Connects, until the returned function is called. The seat is kept either way. */
  readonly connect: () => () => void;
  readonly dispatch: (intent: RoomIntent) => void;
  /** Acts on a key, and says whether it was one of the room's. */
  readonly press: (key: string) => boolean;
  /** Lets time pass. A view calls it every `ROOM_TICK_MS`. */
  readonly tick: () => void;
}

/** How often countdowns are redrawn. */
export const ROOM_TICK_MS = 100;

const TICKS_BETWEEN_TRIES = 20;

/** A connection that comes back sooner than this is not worth a word. */
const TICKS_OF_GRACE = 10;

/** In a room a problem is shown over the cards, so it does not stay. */
const TICKS_TO_READ = 60;

/** A controller that goes back to this device's seat in the room `typedCode`, if it has one. */
export function createRoomClient(
  host: Host,
  transport: Transport,
  typedCode: string,
): RoomController {
  const tickets = openTickets(host);
  const [store, setState] = createStore<RoomState>({
    link: 'connecting',
    ticket: tickets.find(readRoomCode(typedCode)),
    sight: null,
    nickname: tickets.nickname(),
    problem: null,
  });
  const update = (change: Partial<RoomState>): void => setState({ ...store.getState(), ...change });
  let line: Line | null = null;
  let latest: RoomView | null = null;
  /** How far the server's clock is ahead of this device's. Each view sets it again. */
  let clockLeadMs = 0;
  let isConnected = false;
  let isEntering = false;
  let ticksToRetry = 0;
  let ticksOfGrace = 0;
  let ticksShown = 0;

  async function ask(request: RoomRequest): Promise<RoomReply> {
    const reply = await line?.ask({ version: ROOM_VERSION, ...request }).catch(() => undefined);
    return reply === undefined ? { refusal: 'unavailable' } : readRoomReply(reply);
  }

  /** A view and the ticket to its room can come in either order. */
  function show(): void {
    const { ticket, sight } = store.getState();
    if (latest?.code !== ticket?.code || !latest?.members.some(({ id }) => id === ticket?.id))
      return;
    if (latest !== sight?.view) update({ sight: sightOf(latest, sight) });
  }

  function onView(data: unknown): void {
    const view = readRoomView(data);
    if (!view) {
      update({ problem: 'version' });
      return;
    }
    if (view.code === latest?.code && view.revision <= latest.revision) return;
    latest = view;
    clockLeadMs = view.now - host.now();
    const { ticket } = store.getState();
    if (view.members.some(({ id }) => id === ticket?.id)) show();
    else void rejoin();
  }

  function goOut(problem: Problem | null): void {
    update({ ticket: null, sight: null, problem, link: isConnected ? 'up' : 'down' });
  }

  /** Asks for the seat again, which also finds out why it has gone, if it has. */
  async function rejoin(): Promise<void> {
    const { ticket } = store.getState();
    if (!ticket) return;
    ticksToRetry = 0;
    const { refusal } = await ask({ type: 'rejoin', code: ticket.code, token: ticket.token });
    if (store.getState().ticket !== ticket) return;
    if (refusal === 'removed' || refusal === 'no-seat') {
      tickets.forget(ticket);
      goOut(refusal);
    } else if (refusal) {
      ticksToRetry = TICKS_BETWEEN_TRIES;
      update({ link: 'down', problem: refusal === 'version' ? refusal : null });
    } else {
      update({ link: 'up', problem: null });
      show();
    }
  }

  async function enter(entrance: Exclude<Entrance, { type: 'rejoin' }>): Promise<void> {
    const nickname = readNickname(entrance.nickname);
    if (isEntering) return;
    update({ problem: nickname === null ? 'bad-nickname' : null });
    if (nickname === null) return;
    isEntering = true;
    const { ticket = null, refusal = null } = await ask({ ...entrance, nickname });
    isEntering = false;
    if (ticket) tickets.keep(ticket, nickname);
    update({ ticket, nickname, problem: refusal });
    show();
  }

  async function join(intent: Extract<RoomIntent, { type: 'join' }>): Promise<void> {
    const code = readRoomCode(intent.code);
    // Another tab may have taken a place since this one opened.
    const ticket = tickets.find(code);
    update({ ticket, problem: code === null ? 'bad-code' : null });
    if (ticket) await rejoin();
    const isNew = !ticket || store.getState().problem === 'no-seat';
    if (code !== null && isNew) await enter({ ...intent, code });
  }

  async function claim(made: Claim): Promise<void> {
    const { sight } = store.getState();
    const game = sight?.view.game;
    if (!game || secondsLocked({ view: game.table, now: sight.now }, made.seat) > 0) return;
    const { base, target, symbol } = made;
    const { verdict, refusal } = await ask({
      type: 'claim',
      game: game.number,
      base,
      target,
      symbol,
    });
    const later = store.getState().sight;
    if (verdict === 'wrong' && later)
      update({ sight: { ...later, outcome: { ...made, verdict } } });
    update({ problem: refusal ?? null });
  }

  function turn(seat: number, index: number): void {
    const { sight } = store.getState();
    if (sight) update({ sight: { ...sight, aims: { ...sight.aims, [seat]: index } } });
  }

  async function leave(): Promise<void> {
    const { ticket } = store.getState();
    if (!ticket) return;
    goOut(null);
    // A server that was not told holds the place and its nickname, which only the ticket gets back.
    if (!(await ask({ type: 'leave' })).refusal) tickets.forget(ticket);
  }

  async function carryOut(intent: RoomIntent): Promise<void> {
    if (intent.type === 'create') await enter(intent);
    else if (intent.type === 'join') await join(intent);
    else if (intent.type === 'claim') await claim(intent.claim);
    else if (intent.type === 'turn') turn(intent.seat, intent.index);
    else if (intent.type === 'leave') await leave();
    else update({ problem: (await ask(intent)).refusal ?? null });
  }

  function press(key: string): boolean {
    const intent = findIntent(roomKeys(store.getState()), key);
    if (intent) void carryOut(intent);
    return intent !== undefined;
  }

  function onUp(): void {
    // A database that was restored from a backup counts revisions again from where that was.
    latest = null;
    isConnected = true;
    ticksOfGrace = 0;
    if (store.getState().ticket) void rejoin();
    else update({ link: 'up' });
  }

  function onDown(): void {
    isConnected = false;
    if (store.getState().link === 'up') ticksOfGrace ||= TICKS_OF_GRACE;
    else update({ link: 'down' });
  }

  function connect(): () => void {
    line = transport({ onUp, onDown, onView, onUnseated: () => void rejoin() });
    return line.close;
  }

  function tick(): void {
    if (ticksOfGrace > 0 && --ticksOfGrace === 0) update({ link: 'down' });
    if (ticksToRetry > 0 && --ticksToRetry === 0) void rejoin();
    const { sight, problem } = store.getState();
    ticksShown = sight && problem ? ticksShown + 1 : 0;
    if (ticksShown > TICKS_TO_READ) update({ problem: null });
    const later = sight && sightAt(sight, host.now() + clockLeadMs);
    if (later !== sight) update({ sight: later });
  }

  return { ...store, connect, press, tick, dispatch: (intent) => void carryOut(intent) };
}
