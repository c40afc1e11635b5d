import type { Claim } from '@sprout-arcade/dobble-core';
import {
  readNickname,
  readRoomCode,
  type Entrance,
  type RoomReply,
  type RoomRequest,
  type RoomView,
} from '@sprout-arcade/dobble-core/room';
import { findIntent, createStore, type Host, type Store } from '@sprout-arcade/play';
import { secondsLocked } from '@sprout-arcade/play/dobble';
import { readRoomReply, readRoomView, roomMessage } from '@sprout-arcade/protocol/rooms';
import { openTickets } from '../storage/tickets.js';
import { displayAt, displayOf } from './display.js';
import { roomKeys } from './keys.js';
import { startingSettings } from './settings.js';
import type { RoomProblem, RoomIntent, RoomState } from './state.js';
import type { RoomConnection, Transport } from './transport.js';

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

/** The wait before a rejoin that the server could not serve is tried again. */
const REJOIN_RETRY_TICKS = 20;

/** A lost connection is reported only once it has lasted this long. */
const DISCONNECT_GRACE_TICKS = 10;

/** How long a problem stays on show in a room, where it covers the cards. */
const PROBLEM_TICKS = 60;

/** How often it is stored that this device is in a room, for the way back to its seat. */
const VISIT_MS = 60_000;

/** A controller that goes back to this device's seat in the room `typedCode`, if it has one. */
export function createRoomController(
  host: Host,
  transport: Transport,
  typedCode: string,
): RoomController {
  const tickets = openTickets(host);
  const [store, setState] = createStore<RoomState>({
    status: 'connecting',
    ticket: tickets.find(readRoomCode(typedCode)),
    display: null,
    nickname: tickets.nickname(),
    problem: null,
  });
  const update = (change: Partial<RoomState>): void => setState({ ...store.getState(), ...change });
  let connection: RoomConnection | null = null;
  let latest: RoomView | null = null;
  /** How far the server's clock is ahead of this device's. Each view sets it again. */
  let clockOffsetMs = 0;
  let isConnected = false;
  let isEntering = false;
  let retryTicksLeft = 0;
  let graceTicksLeft = 0;
  let problemTicks = 0;
  let visitedAt = -Infinity;
  /** The last command, as JSON, until it is answered. */
  let unanswered: string | null = null;

  async function sendRequest(request: RoomRequest): Promise<RoomReply> {
    const reply = await connection?.send(roomMessage(request)).catch(() => undefined);
    return reply === undefined ? { refusal: 'unavailable' } : readRoomReply(reply);
  }

  /** Shows the latest view once the ticket to its room is here too. They can come in either order. */
  function showLatest(): void {
    const { ticket, display } = store.getState();
    if (latest?.code !== ticket?.code || !latest?.members.some(({ id }) => id === ticket?.id))
      return;
    if (!display || host.now() - visitedAt >= VISIT_MS) {
      visitedAt = host.now();
      tickets.visit(latest.code);
    }
    if (latest !== display?.view) update({ display: displayOf(latest, display) });
  }

  function onView(data: unknown): void {
    const view = readRoomView(data);
    if (!view) {
      update({ problem: 'version' });
      return;
    }
    if (view.code === latest?.code && view.revision <= latest.revision) return;
    latest = view;
    clockOffsetMs = view.now - host.now();
    const { ticket } = store.getState();
    if (view.members.some(({ id }) => id === ticket?.id)) showLatest();
    else void rejoin();
  }

  function exitRoom(problem: RoomProblem | null): void {
    update({ ticket: null, display: null, problem, status: isConnected ? 'up' : 'down' });
  }

  /** Asks for the seat again. If the seat has gone, the refusal says why. */
  async function rejoin(): Promise<void> {
    const { ticket } = store.getState();
    if (!ticket) return;
    retryTicksLeft = 0;
    const { refusal } = await sendRequest({
      type: 'rejoin',
      code: ticket.code,
      token: ticket.token,
    });
    if (store.getState().ticket !== ticket) return;
    if (refusal === 'removed' || refusal === 'no-seat') {
      tickets.forget(ticket);
      exitRoom(refusal);
    } else if (refusal) {
      retryTicksLeft = REJOIN_RETRY_TICKS;
      update({ status: 'down', problem: refusal === 'version' ? refusal : null });
    } else {
      update({ status: 'up', problem: null });
      showLatest();
    }
  }

  async function enter(request: Exclude<Entrance, { type: 'rejoin' }>): Promise<void> {
    const nickname = readNickname(request.nickname);
    if (isEntering) return;
    update({ problem: nickname === null ? 'bad-nickname' : null });
    if (nickname === null) return;
    isEntering = true;
    const { ticket = null, refusal = null } = await sendRequest({ ...request, nickname });
    isEntering = false;
    if (ticket) tickets.keep(ticket, nickname);
    update({ ticket, nickname, problem: refusal });
    showLatest();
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
    const { display } = store.getState();
    const game = display?.view.game;
    if (!game || secondsLocked({ view: game.table, now: display.now }, made.seat) > 0) return;
    const { base, target, symbol } = made;
    const { verdict, refusal } = await sendRequest({
      type: 'claim',
      game: game.number,
      base,
      target,
      symbol,
    });
    const later = store.getState().display;
    if (verdict === 'wrong' && later)
      update({ display: { ...later, outcome: { ...made, verdict } } });
    update({ problem: refusal ?? null });
  }

  function turn(seat: number, index: number): void {
    const { display } = store.getState();
    if (display) update({ display: { ...display, aims: { ...display.aims, [seat]: index } } });
  }

  async function leave(): Promise<void> {
    const { ticket } = store.getState();
    if (!ticket) return;
    exitRoom(null);
    // If the server was not told, it still holds the place and nickname, so the ticket is kept.
    if (!(await sendRequest({ type: 'leave' })).refusal) tickets.forget(ticket);
  }

  /** Sends a command once, however many times its button is tapped before the answer comes. */
  async function command(request: RoomRequest): Promise<void> {
    const text = JSON.stringify(request);
    if (text === unanswered) return;
    unanswered = text;
    const { refusal = null } = await sendRequest(request);
    if (text === unanswered) unanswered = null;
    // A start is refused in this way only when the game has started, as the host wished.
    update({ problem: request.type === 'start' && refusal === 'not-now' ? null : refusal });
  }

  async function start(): Promise<void> {
    const view = store.getState().display?.view;
    const settings = view?.game === null ? startingSettings(view) : undefined;
    if (settings && settings !== view?.settings) await command({ type: 'configure', settings });
    await command({ type: 'start' });
  }

  async function handleIntent(intent: RoomIntent): Promise<void> {
    if (intent.type === 'create') await enter(intent);
    else if (intent.type === 'join') await join(intent);
    else if (intent.type === 'claim') await claim(intent.claim);
    else if (intent.type === 'turn') turn(intent.seat, intent.index);
    else if (intent.type === 'leave') await leave();
    else if (intent.type === 'start') await start();
    else await command(intent);
  }

  function press(key: string): boolean {
    const intent = findIntent(roomKeys(store.getState()), key);
    if (intent) void handleIntent(intent);
    return intent !== undefined;
  }

  function onUp(): void {
    // A database that was restored from a backup counts revisions again from where that was.
    latest = null;
    isConnected = true;
    graceTicksLeft = 0;
    if (store.getState().ticket) void rejoin();
    else update({ status: 'up' });
  }

  function onDown(): void {
    isConnected = false;
    if (store.getState().status === 'up') graceTicksLeft ||= DISCONNECT_GRACE_TICKS;
    else update({ status: 'down' });
  }

  function connect(): () => void {
    connection = transport({ onUp, onDown, onView, onUnseated: () => void rejoin() });
    return connection.close;
  }

  function tick(): void {
    if (graceTicksLeft > 0 && --graceTicksLeft === 0) update({ status: 'down' });
    if (retryTicksLeft > 0 && --retryTicksLeft === 0) void rejoin();
    const { display, problem } = store.getState();
    problemTicks = display && problem ? problemTicks + 1 : 0;
    if (problemTicks > PROBLEM_TICKS) update({ problem: null });
    const later = display && displayAt(display, host.now() + clockOffsetMs);
    if (later !== display) update({ display: later });
  }

  return { ...store, connect, press, tick, dispatch: (intent) => void handleIntent(intent) };
}
