import type { Blessing, Ware } from '../content/boons.js';
import type { CreatureKind } from '../content/creatures.js';
import type { Direction } from '../map/direction.js';
import type { Landmark } from '../things.js';
import type { Position } from '../world.js';

/** Why a key did nothing. */
export type Refusal =
  | 'nothing-here'
  | 'no-lamp'
  | 'no-tonic'
  | 'unhurt'
  | 'creature-near'
  | 'explored'
  | 'no-path'
  | 'too-dear'
  | 'sold-out'
  | 'nothing-to-undo';

/** Which creature, and where it stood. */
interface About {
  readonly creature: CreatureKind;
  readonly at: Position;
}

/** Something that happened in a game because of a key. */
export type GameEvent =
  | { readonly type: 'moved' | 'blocked'; readonly direction: Direction }
  | { readonly type: 'waited' | 'undone' | 'guarded' | 'won' | 'died' }
  | ({ readonly type: 'hit'; readonly damage: number; readonly isLit: boolean } & About)
  | ({ readonly type: 'defeated'; readonly coins: number } & About)
  | ({ readonly type: 'hurt'; readonly damage: number } & About)
  | ({ readonly type: 'aimed' | 'missed' } & About)
  | { readonly type: 'robbed'; readonly coins: number }
  | { readonly type: 'spotted'; readonly kind: CreatureKind | Landmark['kind'] }
  | { readonly type: 'gathered'; readonly kind: 'coins' | 'tonic'; readonly amount: number }
  | { readonly type: 'healed'; readonly source: 'berries' | 'tonic'; readonly amount: number }
  | { readonly type: 'switched'; readonly isLit: boolean }
  | { readonly type: 'descended'; readonly depth: number }
  | { readonly type: 'met'; readonly kind: 'shrine' | 'trader' }
  | { readonly type: 'left' | 'touched' | 'solved' | 'failed' }
  | { readonly type: 'blessed'; readonly blessing: Blessing }
  | { readonly type: 'bought'; readonly ware: Ware }
  | { readonly type: 'refused'; readonly reason: Refusal }
  | {
      readonly type: 'toggled';
      readonly setting: 'sight' | 'paths' | 'partner';
      readonly isOn: boolean;
    }
  | { readonly type: 'turned'; readonly heading: Direction };
