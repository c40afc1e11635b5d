import { parseRun, readLink, type RunReading } from '@sprout-arcade/byow-core/expedition';
import type { Host } from '../../../host.js';
import type { ByowController, ControllerOptions } from '../../control/controller-interface.js';
import { createByowController } from '../../control/controller.js';
import { openLastMode } from '../storage/last-mode.js';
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

function opensGame({ events }: { readonly events: readonly { readonly type: string }[] }): boolean {
  return events.some(({ type }) => type === 'started' || type === 'loaded');
}

/** Opens the game at its main menu. */
export function createModes(host: Host, options: ControllerOptions = {}): Modes {
  const classic = createByowController(host, options);
  const expedition = createExpeditionController(host, options);
  const active: Modes['active'] = () =>
    screenOf(expedition.getState()) === 'away' ? classic : expedition;
  const lastMode = openLastMode(host);
  classic.subscribe(() => {
    if (expedition.getState().saved && opensGame(classic.getState())) lastMode.write('classic');
  });
  expedition.subscribe(() => {
    if (opensGame(expedition.getState())) lastMode.write('expedition');
  });

  function pressOnMainMenu(key: string): boolean {
    const { session, overlay } = classic.getState();
    return active() === classic && session.screen === 'menu' && !overlay && expedition.press(key);
  }

  /** With a game in each mode, it continues the one that was opened last. */
  function resume(): void {
    const { saved, autosaved } = classic.getState();
    const isClassicLater = Boolean(saved ?? autosaved) && lastMode.read() === 'classic';
    if (isClassicLater || !expedition.getState().saved) classic.resume();
    else expedition.type(EXPEDITION_KEYS.play.intent);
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
