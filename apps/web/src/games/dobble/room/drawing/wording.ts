import { ROOM_LIMITS, type RoomView } from '@sprout-arcade/dobble-core/room';
import type { Translate } from '@sprout-arcade/locales';
import type { roomMessages } from '@sprout-arcade/locales/room';
import { podiumText, wayText, type DobbleTranslate } from '@sprout-arcade/play/dobble';
import { spacedCode } from '../../../../shell/join-code.js';
import { roomTable } from '../control/display.js';
import { isWatcher, playersHere } from '../control/members.js';
import { stageOf, type RoomProblem, type RoomState } from '../control/state.js';

type RoomTranslate = Translate<typeof roomMessages>;

/** Why something did not happen, or nothing. */
export function problemText(problem: RoomProblem | null, t: RoomTranslate): string {
  return problem ? t(`refusal.${problem}`, ROOM_LIMITS) : '';
}

/** What has gone wrong for someone in a room, or nothing. */
export function noticeText({ status, problem }: RoomState, t: RoomTranslate): string {
  return status === 'up' || problem === 'version' ? problemText(problem, t) : t('link.lost');
}

/** What the next game is waiting for, or nothing if it is for the member `id` to start it. */
export function waitingText(view: RoomView, id: number, t: RoomTranslate): string {
  if (playersHere(view) < ROOM_LIMITS.fewestPlayers) return t('lobby.waitForPlayers');
  const host = view.members.find((member) => member.id === view.hostId);
  return id === view.hostId ? '' : t('lobby.waitForHost', { name: host?.nickname ?? '' });
}

/** What to tell the member `id`, who has no seat in the game that is on. */
export function watchingText(view: RoomView, id: number, t: RoomTranslate): string {
  return t(isWatcher(view, id) ? 'game.watching' : 'game.next');
}

/** What a screen reader should say. During play the table makes its own announcements. */
export function announceRoom(
  { display, ticket }: RoomState,
  t: RoomTranslate,
  tGame: DobbleTranslate,
): string {
  if (!display || !ticket) return '';
  const { view } = display;
  const table = roomTable(display, ticket.id);
  if (!table) {
    const names = view.members.map(({ nickname }) => nickname).join(tGame('comma'));
    const here = t('say.lobby', { code: spacedCode(view.code), names });
    return `${here} ${waitingText(view, ticket.id, t)}`;
  }
  if (table.view.isOver) return podiumText(table, tGame);
  if (stageOf(display) === 'countdown')
    return `${t('game.countdown')} ${wayText(view.settings.way, tGame)}`;
  return table.local.length === 0 ? watchingText(view, ticket.id, t) : '';
}
