import { findIntent } from '../keys.js';
import { BYOW_KEYS, PAUSE_TOGGLES, type ByowBinding } from './keys.js';
import { SLOT_NAMES } from './save-names.js';
import type { ByowState } from './state.js';

/** Something that a key does outside the rules, and so outside a game's key string. */
export type Command =
  | { readonly type: 'overlay'; readonly overlay: ByowState['overlay'] }
  | { readonly type: 'store'; readonly index: number }
  | { readonly type: 'open'; readonly index: number }
  | { readonly type: 'continue' | 'replay' | 'skip' | 'new' | 'pick' };

/** A command, or that the key is for the rules to interpret, or that it means nothing here. */
type Meaning = Command | 'rules' | 'ignore';

type Row = readonly [ByowBinding, Meaning];

const overlay = (name: ByowState['overlay']): Command => ({ type: 'overlay', overlay: name });

function slotRows(type: 'store' | 'open'): Row[] {
  return SLOT_NAMES.map((_, index) => [
    { ...BYOW_KEYS.choose, keys: [String(index + 1)] },
    { type, index },
  ]);
}

/** The keys that the rules must not see on a screen, and what becomes of all the others. */
function rowsFor(state: ByowState): readonly [readonly Row[], Meaning] {
  const { session, playback } = state;
  const keys = BYOW_KEYS;
  const slots: Row = [keys.slots, overlay('save')];
  const openSlot: Row = [keys.openSlot, overlay('load')];
  const newGame: Row = [keys.newGame, { type: 'new' }];
  const close: Row = [keys.back, overlay(null)];

  if (playback?.kind === 'replay') return [[[keys.skip, { type: 'skip' }]], 'ignore'];
  if (state.overlay === 'save') return [[...slotRows('store'), close], 'ignore'];
  if (state.overlay === 'load') return [[...slotRows('open'), close], 'ignore'];
  if (state.overlay === 'pause') {
    const toggles = PAUSE_TOGGLES.map((name): Row => [keys[name], 'rules']);
    return [[close, slots, openSlot, newGame, ...toggles], 'ignore'];
  }
  if (session.screen === 'menu') {
    return [
      [[keys.resume, { type: 'continue' }], [keys.replay, { type: 'replay' }], openSlot],
      'rules',
    ];
  }
  if (session.screen === 'seed') return [[[keys.pick, { type: 'pick' }]], 'rules'];
  if (session.screen === 'closed') return [[], 'ignore'];

  const { ending, isMeeting } = session.game.state;
  if (isMeeting) return [[slots], 'rules'];
  return [[slots, [keys.menu, overlay('pause')], ...(ending ? [newGame] : [])], 'rules'];
}

/** What a key means now. A colon and the key after it are always the rules', so `:Q` works anywhere. */
export function commandFor(state: ByowState, key: string): Meaning {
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
