import type { Direction, Position } from '@sprout-arcade/byow-core';
import { findIntent } from '../../keys.js';
import type { EarlierRun } from '../storage/earlier-runs.js';
import { SLOT_NAMES } from '../storage/save-names.js';
import { BYOW_KEYS, PAUSE_TOGGLES, PAUSE_TURNS, WAYS, type ByowBinding } from './keys.js';
import type { ByowState } from './state.js';

/** Something that a key does outside the rules. It is not recorded in the game's keys. */
export type Command =
  | { readonly type: 'overlay'; readonly overlay: ByowState['overlay']; readonly page?: number }
  | { readonly type: 'openRun'; readonly run: EarlierRun }
  | { readonly type: 'deleteRun'; readonly run: EarlierRun }
  | { readonly type: 'store'; readonly index: number }
  | { readonly type: 'open'; readonly index: number }
  | { readonly type: 'moveCursor'; readonly way: Direction }
  | { readonly type: 'go'; readonly to: Position }
  | { readonly type: 'continue' | 'replay' | 'skip' | 'new' | 'pick' | 'look' | 'undo' };

/** A command, or that the key is for the rules to interpret, or that it means nothing here. */
type KeyAction = Command | 'rules' | 'ignore';

type Row = readonly [ByowBinding, KeyAction];

function overlay(name: ByowState['overlay'], page = 0): Command {
  return { type: 'overlay', overlay: name, page };
}

function numberedRows(commands: readonly Command[]): Row[] {
  return commands.map((command, index) => [
    { ...BYOW_KEYS.choose, keys: [String(index + 1)] },
    command,
  ]);
}

function slotRows(type: 'store' | 'open'): Row[] {
  return numberedRows(SLOT_NAMES.map((_, index) => ({ type, index })));
}

function runRows({ runPage: { index, runs } }: ByowState): Row[] {
  return [
    ...numberedRows(runs.map((run) => ({ type: 'openRun', run }))),
    [BYOW_KEYS.nextPage, overlay('runs', index + 1)],
    [BYOW_KEYS.deleteRun, overlay('delete', index)],
  ];
}

function deleteRows({ runPage: { index, runs } }: ByowState): Row[] {
  return [
    ...numberedRows(runs.map((run) => ({ type: 'deleteRun', run }))),
    [BYOW_KEYS.back, overlay('runs', index)],
  ];
}

function menuRows({ slots }: ByowState): Row[] {
  const rows: Row[] = [
    [BYOW_KEYS.resume, { type: 'continue' }],
    [BYOW_KEYS.replay, { type: 'replay' }],
    [BYOW_KEYS.openSlot, overlay('load')],
    [BYOW_KEYS.runs, overlay('runs')],
  ];
  // The rules treat an unreadable save as none, and would quit before the player saw the warning.
  if (slots[0] === 'unreadable') rows.push([BYOW_KEYS.load, { type: 'open', index: 0 }]);
  return rows;
}

function cursorRows(to: Position): Row[] {
  return [
    ...WAYS.map((way): Row => [BYOW_KEYS[way], { type: 'moveCursor', way }]),
    [BYOW_KEYS.go, { type: 'go', to }],
    [BYOW_KEYS.back, { type: 'look' }],
  ];
}

/** The keys that the current screen handles itself, and the action for every other key. */
function rowsFor(state: ByowState): readonly [readonly Row[], KeyAction] {
  const { session, playback, cursor } = state;
  const keys = BYOW_KEYS;
  const slots: Row = [keys.slots, overlay('save')];
  const openSlot: Row = [keys.openSlot, overlay('load')];
  const newGame: Row = [keys.newGame, { type: 'new' }];
  const close: Row = [keys.back, overlay(null)];

  if (playback?.kind === 'replay') return [[[keys.skip, { type: 'skip' }]], 'ignore'];
  if (state.overlay === 'save') return [[...slotRows('store'), close], 'ignore'];
  if (state.overlay === 'load')
    return [[...slotRows('open'), [keys.runs, overlay('runs')], close], 'ignore'];
  if (state.overlay === 'runs') return [[...runRows(state), close], 'ignore'];
  if (state.overlay === 'delete') return [deleteRows(state), 'ignore'];
  if (state.overlay === 'pause') {
    const toggles = [...PAUSE_TOGGLES, ...PAUSE_TURNS].map((name): Row => [keys[name], 'rules']);
    return [[close, slots, openSlot, newGame, ...toggles], 'ignore'];
  }
  if (session.screen === 'menu') return [menuRows(state), 'rules'];
  if (session.screen === 'seed') return [[[keys.pick, { type: 'pick' }]], 'rules'];
  if (session.screen === 'closed') return [[], 'ignore'];

  const { ending, isMeeting } = session.game.state;
  const undo: Row = [keys.undo, { type: 'undo' }];
  if (isMeeting) return [[slots, undo], 'rules'];
  const menu: Row = [keys.menu, overlay('pause')];
  if (ending) return [[slots, menu, newGame, undo], 'rules'];
  return [
    [...(cursor ? cursorRows(cursor) : []), [keys.look, { type: 'look' }], slots, menu, undo],
    'rules',
  ];
}

/** What a key means now. A colon and the key after it always go to the rules, so `:Q` works anywhere. */
export function commandFor(state: ByowState, key: string): KeyAction {
  const { session } = state;
  if (session.screen === 'game' && (session.afterColon || key === ':')) return 'rules';
  const [rows, otherwise] = rowsFor(state);
  return (
    findIntent(
      rows.map(([binding, intent]) => ({ ...binding, intent })),
      key,
    ) ?? otherwise
  );
}
