import { ROOM_LIMITS, type RoomView } from '@sprout-arcade/dobble-core/room';
import type { KeyTable } from '../../keys.js';
import type { Translate } from '../../messages.js';
import type { KeyLabel } from '../table-keys.js';
import { winnerText, type DobbleTranslate, type Seating } from '../wording.js';
import type { roomMessages } from './messages/index.js';
import type { Sight } from './sight.js';
import { stageOf, type Problem, type RoomIntent } from './state.js';

type RoomTranslate = Translate<typeof roomMessages>;

/** A code in two halves, which are easier to read out. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

/** Why something did not happen, or nothing. */
export function problemText(problem: Problem | null, t: RoomTranslate): string {
  return problem ? t(`refusal.${problem}`, ROOM_LIMITS) : '';
}

/** Who sits at a room's table, as the member `id` sees it. */
export function roomSeating({ game }: RoomView, id: number): Seating {
  const players = game?.players ?? [];
  const local = players.flatMap((player, seat) =>
    player.id === id && !game?.table.seats[seat]?.hasLeft ? seat : [],
  );
  return { names: players.map(({ nickname }) => nickname), local };
}

/** How many would be dealt into a game that started now. */
export function playersHere({ members }: RoomView): number {
  return members.filter(({ role, isPresent }) => role === 'player' && isPresent).length;
}

/** What the next game is waiting for, or nothing if it is for the member `id` to start it. */
export function waitingText(view: RoomView, id: number, t: RoomTranslate): string {
  if (playersHere(view) < ROOM_LIMITS.fewestPlayers) return t('lobby.waitForPlayers');
  const host = view.members.find((member) => member.id === view.hostId);
  return id === view.hostId ? '' : t('lobby.waitForHost', { name: host?.nickname ?? '' });
}

/** The whole seconds left of the countdown. It stays on 1 until the cards come. */
export function secondsToStart({ view, now }: Sight): number {
  return Math.max(1, Math.ceil(((view.game?.startsAt ?? 0) - now) / 1000));
}

/** The keys with which the host starts a game. */
export function hostKeys(sight: Sight, id: number): KeyTable<RoomIntent, KeyLabel> {
  const stage = stageOf(sight);
  if (id !== sight.view.hostId || (stage !== 'lobby' && stage !== 'podium')) return [];
  const label = stage === 'lobby' ? 'keys.start' : 'keys.again';
  return [{ keys: ['Enter'], intent: { type: 'start' }, label }];
}

/** What a screen reader should say. In play, the table speaks for itself. */
export function announceRoom(
  sight: Sight,
  id: number,
  t: RoomTranslate,
  tGame: DobbleTranslate,
): string {
  const { view, table } = sight;
  if (table?.isOver) return winnerText(table, roomSeating(view, id), tGame);
  if (view.game) return stageOf(sight) === 'countdown' ? t('game.countdown') : '';
  const names = view.members.map(({ nickname }) => nickname).join(tGame('comma'));
  return t('say.lobby', { code: spacedCode(view.code), names });
}
