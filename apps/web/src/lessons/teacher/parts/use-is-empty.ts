import { useStore } from '../../../shell/use-store.js';
import { library } from '../device.js';

/** Whether the teacher has nothing on this device yet. */
export function useIsEmpty(): boolean {
  const { lists, passes, homework } = library;
  return useStore(lists).size + useStore(passes).size + useStore(homework).size === 0;
}
