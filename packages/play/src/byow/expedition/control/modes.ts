import { parseRun, readLink, type RunReading } from '@sprout-arcade/byow-core/expedition';
import type { Host } from '../../../host.js';
import type { ByowController, ControllerOptions } from '../../control/controller-interface.js';
import { createByowController } from '../../control/controller.js';
import type { ExpeditionController } from './controller-interface.js';
import { createExpeditionController } from './controller.js';
import { EXPEDITION_KEYS } from './keys.js';
import { screenOf } from './state.js';

/** Both modes behind one main menu, which is Classic's with Expedition's choices put first. */
export interface Modes extends Pick<
  ByowController,
  'press' | 'type' | 'resume' | 'open' | 'refresh'
> {
  readonly classic: ByowController;
  readonly expedition: ExpeditionController;
  /** The controller whose screen is on show. */
  readonly active: () => ByowController | ExpeditionController;
}

/** What comes before a run's code in a link. */
export const LINK_MARK = '#run=';

/** The run in a shared file's text, a whole link, or just a link's code. */
export function readSharedRun(text: string): RunReading {
  if (text.trimStart().startsWith('{')) return parseRun(text);
  // A terminal or an e-mail may have broken a long link into lines.
  return readLink(text.replace(/\s/g, '').split(LINK_MARK).at(-1) ?? '');
}

/** Opens the game at its main menu. */
export function createModes(host: Host, options: ControllerOptions = {}): Modes {
  const classic = createByowController(host, options);
  const expedition = createExpeditionController(host, options);
  const active: Modes['active'] = () =>
    screenOf(expedition.getState()) === 'away' ? classic : expedition;

  function pressOnMainMenu(key: string): boolean {
    const { session, overlay } = classic.getState();
    return active() === classic && session.screen === 'menu' && !overlay && expedition.press(key);
  }

  /** With a game in each mode, the menu stays and offers both. */
  function resume(): void {
    const { saved, autosaved } = classic.getState();
    if (!expedition.getState().saved) classic.resume();
    else if (!saved && !autosaved) expedition.type(EXPEDITION_KEYS.play.intent);
  }

  function open(text: string): 'damaged' | 'newer' | null {
    const reading = readSharedRun(text);
    if ('value' in reading) {
      expedition.watch(reading);
      return null;
    }
    const fault = reading.fault === 'newer' ? 'newer' : classic.open(text);
    if (!fault) expedition.close();
    return fault;
  }

  return {
    classic,
    expedition,
    active,
    press: (key) => pressOnMainMenu(key) || active().press(key),
    type(keys) {
      if (!pressOnMainMenu(keys[0] ?? '')) active().type(keys);
    },
    resume,
    open,
    refresh() {
      classic.refresh();
      expedition.refresh();
    },
  };
}
