import type { RoomView } from '@sprout-arcade/dobble-core/room';

/** How many would be dealt into a game that started now. */
export function playersHere({ members }: RoomView): number {
  return members.filter(({ role, isPresent }) => role === 'player' && isPresent).length;
}

/** Whether the member `id` has chosen not to be dealt in. */
export function isWatcher({ members }: RoomView, id: number): boolean {
  return members.some((member) => member.id === id && member.role === 'watcher');
}
