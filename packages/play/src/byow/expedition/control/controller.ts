import {
  findSeedFault,
  pressKey as pressAtSeed,
  stepsBetween,
  type Direction,
  type Outcome,
  type Position,
} from '@sprout-arcade/byow-core';
import {
  aimAt,
  createRun,
  perform,
  pressKey,
  previewOf,
  sceneOf,
  viewOf,
  walkTo,
  type Run,
  type RunReading,
  type Setup,
} from '@sprout-arcade/byow-core/expedition';
import type { Host } from '../../../host.js';
import { findIntent } from '../../../keys.js';
import type { ControllerOptions } from '../../control/controller-interface.js';
import { stepOnScreen } from '../../control/orientation.js';
import { readRunPage } from '../../control/run-pages.js';
import { pasteSeed, randomSeed } from '../../control/seed-entry.js';
import { createChoices } from '../storage/choices.js';
import { commandFor, type Command, type Verb } from './commands.js';
import type { ExpeditionController } from './controller-interface.js';
import { EXPEDITION_KEYS } from './keys.js';
import { createRunDisplay, openHeadingOf } from './run-display.js';
import { screenOf, type Overlay } from './state.js';

/** Opens Expedition, away behind the main menu. */
export function createExpeditionController(
  host: Host,
  { isFirstPerson }: ControllerOptions = {},
): ExpeditionController {
  const choices = createChoices(host);
  const display = createRunDisplay(host, choices.getState(), isFirstPerson);
  const { store, saves, show, begin, accept, view, catchUp, finishWalk } = display;
  const { getState } = store;

  function withRun(act: (run: Run) => unknown): void {
    const { run } = getState();
    if (run) act(run);
  }

  function showMenus(overlays: readonly Overlay[], page = getState().historyPage.index): void {
    const hasHistory = overlays.at(-1) === 'history';
    const history = hasHistory && { historyPage: readRunPage(saves.history, page) };
    show({ overlays, ...history, ...display.readStored() });
  }

  const open = (overlay: Overlay): void => showMenus([...getState().overlays, overlay], 0);
  const startRun = (setup: Setup): void => begin(createRun(setup), 'started');

  function start(): void {
    const state = getState();
    const fault = screenOf(state) === 'seed' && findSeedFault(state.digits);
    if (fault) show({}, [{ type: 'seed-refused', fault }]);
    else startRun({ ...state.choices, seed: state.digits || randomSeed(host) });
  }

  function play(): void {
    const run = saves.load();
    if (run) begin(run, 'loaded');
    else start();
  }

  function viewKept(name: string, { playsOn = false } = {}): void {
    const reading = saves.history.open(name);
    if ('fault' in reading) open(reading.fault);
    else if (playsOn) begin(reading.value, 'loaded');
    else view(reading.value, name);
  }

  function daily(): void {
    const { setup, record, name } = display.readStored().daily;
    if (name) viewKept(name, { playsOn: !record?.ending });
    else if (record) play();
    else startRun(setup);
  }

  function back(): void {
    const { overlays, run } = getState();
    if (overlays.length === 0 && run) accept({ run: { ...run, aim: null }, beats: [] });
    else showMenus(overlays.slice(0, -1));
    if (overlays.at(-1) === 'seed') show({ digits: '' });
  }

  /** A run from the history is left for the history, and any other for the main menu. */
  function leave(): void {
    const { viewed } = getState();
    view(null);
    if (viewed?.name) showMenus(['heroes', 'history']);
  }

  function abandon(run: Run): void {
    show({ overlays: [] });
    accept(perform(run, { type: 'abandon' }));
  }

  function deleteViewed(): void {
    const { viewed } = getState();
    if (viewed?.name) saves.history.remove(viewed.name);
    leave();
  }

  function look(run: Run): void {
    const cursor = getState().cursor ? null : viewOf(run).hero;
    show({ run: { ...run, aim: null }, aimFocus: null, cursor });
  }

  function moveCursor(way: Direction): void {
    const { run, cursor } = getState();
    if (run && cursor) show({ cursor: stepOnScreen(sceneOf(run), cursor, way) ?? cursor });
  }

  const verbs: Readonly<Record<Verb, () => void>> = {
    play,
    daily,
    start,
    back,
    leave,
    retry: () => withRun(({ setup }) => startRun(setup)),
    watch: display.replay,
    carryOn: () => withRun((run) => begin(run, 'loaded')),
    skip: display.skip,
    abandon: () => withRun(abandon),
    delete: deleteViewed,
    nextPage: () => showMenus(getState().overlays, getState().historyPage.index + 1),
    pick: () => show({ digits: randomSeed(host) }),
    look: () => withRun(look),
    go: () => withRun((run) => accept(walkTo(run, getState().cursor ?? viewOf(run).hero))),
  };

  function obey(command: Command): void {
    if (typeof command === 'string') verbs[command]();
    else if ('open' in command) open(command.open);
    else if ('view' in command) viewKept(command.view);
    else if ('chapter' in command) show(command);
    else if ('moveCursor' in command) moveCursor(command.moveCursor);
    else {
      choices.change(command.choose);
      show({ choices: choices.getState() });
    }
  }

  /** The seed's box follows Classic's rules for it. */
  function editSeed(edit: (box: Outcome['session']) => Outcome): boolean {
    const box = { screen: 'seed', digits: getState().digits } as const;
    const { session, events } = edit(box);
    if (session.screen !== 'seed' || (session === box && events.length === 0)) return false;
    show(
      { digits: session.digits },
      events.filter((event) => event.type === 'seed-refused'),
    );
    return true;
  }

  function pressAfterColon(key: string): boolean {
    // Shift comes between the colon and the Q.
    if (key.length > 1 && key !== 'Escape') return false;
    const { run, viewed } = getState();
    const isLeaving = key.toUpperCase() === 'Q';
    const isClosed = isLeaving && (!run || viewed !== null || saves.save(run));
    show(
      { afterColon: key === ':', isClosed },
      isLeaving && !isClosed ? [{ type: 'unsaved' }] : [],
    );
    return true;
  }

  function pressInRun(run: Run, key: string): boolean {
    const isPlanting = run.aim !== null && findIntent([EXPEDITION_KEYS.plant], key) !== undefined;
    // The rules' refusal would not say how near is near enough, and a throw would reach.
    if (!isPlanting || previewOf(run, { type: 'plant', ...run.aim }).fault !== 'out-of-range')
      return accept(pressKey(run, key));
    show({}, [{ type: 'too-far-to-plant' }]);
    return true;
  }

  function press(key: string): boolean {
    finishWalk();
    // The key was meant for the run as it was shown. Saving and leaving suits any stage of it.
    if (catchUp() && key !== ':' && !getState().afterColon) return true;
    const state = getState();
    if (state.afterColon || (key === ':' && screenOf(state) !== 'away'))
      return pressAfterColon(key);
    const command = commandFor(state, key);
    if (command === 'ignore') return false;
    if (command === 'digits') return editSeed((box) => pressAtSeed(box, key));
    if (command === 'rules') return state.run !== null && pressInRun(state.run, key);
    obey(command);
    return true;
  }

  function type(keys: readonly string[]): void {
    if (getState().afterColon) press('Escape');
    for (const key of keys) press(key);
  }

  function hover(at: Position): void {
    const state = getState();
    const aim = state.run?.aim;
    if (!state.run || !aim || screenOf(state) !== 'aim') return;
    if (stepsBetween(aim.at, at) > 0) show({ run: aimAt(state.run, aim.slot, at).run });
  }

  function click(at: Position): void {
    // A second tap only hurries a walk along. Where the walk ends, it would wait or take the stairs.
    const wasWalking = getState().playback?.kind === 'walk';
    finishWalk();
    if (wasWalking || catchUp()) return;
    const state = getState();
    const { run, cursor } = state;
    if (!run || !['map', 'look', 'aim'].includes(screenOf(state))) return;
    if (cursor && stepsBetween(cursor, at) > 0) show({ cursor: at });
    else if (!run.aim) accept(walkTo(run, at));
    else if (stepsBetween(run.aim.at, at) > 0) hover(at);
    else accept(perform(run, { type: 'throw', ...run.aim }));
  }

  function face(way: Direction | 'open'): void {
    finishWalk();
    const { run, viewed, playback } = getState();
    if (!run || viewed || playback || catchUp()) return;
    const heading = way === 'open' ? openHeadingOf(run) : way;
    if (heading !== run.heading) accept({ run: { ...run, heading }, beats: [] });
  }

  function watch(reading: RunReading): void {
    if ('fault' in reading) {
      open(reading.fault);
      return;
    }
    view(reading.value);
    display.replay();
  }

  function refresh(): void {
    const { run, overlays } = getState();
    if (!catchUp() && (!run || overlays.length > 0)) showMenus(overlays);
  }

  function paste(text: string): void {
    if (screenOf(getState()) === 'seed') editSeed((box) => pasteSeed(box, text));
  }

  const { advance } = display;
  const close = (): void => view(null);
  return {
    ...store,
    press,
    type,
    walkTo: click,
    hover,
    paste,
    face,
    advance,
    watch,
    close,
    refresh,
  };
}
