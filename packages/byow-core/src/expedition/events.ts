import type { CharmKind } from '../content/expedition/charms.js';
import type { CreatureKind } from '../content/expedition/creatures.js';
import type { Status } from '../content/expedition/effect.js';
import type { PlaceKind } from '../content/expedition/places.js';
import type { SeedKind } from '../content/expedition/seeds.js';
import type { Attack } from '../content/expedition/species.js';
import type { TerrainKind } from '../content/expedition/terrain.js';
import type { ThingKind } from '../content/expedition/things.js';
import type { Direction } from '../map/direction.js';
import type { Position } from '../world.js';
import type { Cause, Ending, LayoutKind } from './state.js';

/** Why an action or a key did nothing. None takes a turn or is recorded. */
export type Refusal =
  | 'blocked'
  | 'locked'
  | 'guarded'
  | 'nothing-here'
  | 'no-oil'
  | 'empty-slot'
  | 'out-of-sight'
  | 'out-of-range'
  | 'cannot-plant'
  | 'creature-near'
  | 'explored'
  | 'no-path'
  | 'danger-ahead'
  | 'not-relaxed'
  | 'nothing-to-undo'
  | 'log-full';

/** Whom an event is about, and where they stood. */
export interface Subject {
  readonly who: CreatureKind | 'hero';
  readonly id: number;
  readonly at: Position;
}

type SubjectEvent = Subject &
  (
    | {
        readonly type: 'hurt';
        readonly damage: number;
        readonly cause: Cause;
        readonly isSneak: boolean;
      }
    | { readonly type: 'defeated'; readonly cause: Cause }
    | { readonly type: 'healed'; readonly amount: number }
    | { readonly type: 'afflicted'; readonly status: Status; readonly turns: number }
    | { readonly type: 'shoved'; readonly from: Position }
    | { readonly type: 'spotted' | 'noticed' | 'lost-track' | 'summoned' | 'split' }
    | { readonly type: 'aimed'; readonly shape: Attack['shape'] }
    | {
        readonly type: 'attacked';
        readonly shape: Attack['shape'];
        readonly cells: readonly Position[];
        readonly isMiss: boolean;
      }
    | { readonly type: 'robbed'; readonly seed: SeedKind }
    | { readonly type: 'drained'; readonly oil: number }
  );

/** Something that happened in a run, and that the player could see. */
export type RunEvent =
  | SubjectEvent
  | { readonly type: 'moved'; readonly direction: Direction; readonly terrain: TerrainKind }
  | { readonly type: 'waited' | 'struggled' | 'helpless' | 'unlocked' | 'undone' }
  | { readonly type: 'lantern'; readonly change: 'lit' | 'shuttered' | 'empty' | 'snuffed' }
  | { readonly type: 'switched'; readonly at: Position; readonly isLit: boolean }
  | { readonly type: 'thrown' | 'planted'; readonly seed: SeedKind; readonly at: Position }
  | {
      readonly type: 'bloomed';
      readonly seed: SeedKind;
      readonly at: Position;
      readonly cells: readonly Position[];
    }
  | { readonly type: 'sprung'; readonly kind: ThingKind; readonly at: Position }
  | { readonly type: 'exploded'; readonly cells: readonly Position[] }
  | {
      readonly type: 'found';
      readonly kind: ThingKind;
      readonly at: Position;
      readonly place?: PlaceKind;
    }
  | { readonly type: 'gathered'; readonly kind: ThingKind; readonly amount: number }
  | { readonly type: 'packed' | 'dropped'; readonly seed: SeedKind; readonly count: number }
  | { readonly type: 'pack-full'; readonly seed: SeedKind }
  | { readonly type: 'offered'; readonly charms: readonly CharmKind[] }
  | { readonly type: 'charmed'; readonly charm: CharmKind }
  | { readonly type: 'entered'; readonly place: PlaceKind }
  | { readonly type: 'descended'; readonly depth: number; readonly layout: LayoutKind }
  | { readonly type: 'dusk'; readonly stage: 'near' | 'fallen' }
  | { readonly type: 'ended'; readonly ending: Ending }
  | { readonly type: 'refused'; readonly reason: Refusal };
