import type {
  Attack,
  Beat,
  Blessing,
  Creature,
  CreatureKind,
  Direction,
  Encounter,
  Game,
  GameEvent,
  Grid,
  Hero,
  Hue,
  Lamp,
  Landmark,
  Offer,
  Options,
  Outcome,
  Party,
  Position,
  Refusal,
  ReplayBeat,
  SaveReading,
  SaveStore,
  Scene,
  SceneCell,
  SeedFault,
  Session,
  SessionEvent,
  Shrine,
  Size,
  Species,
  State,
  Thing,
  Tile,
  TileKind,
  Trader,
  Ware,
  World,
} from '@sprout-arcade/byow-core';
import type { RandomState } from '@sprout-arcade/random';
import type { Colour, Tile as RendererTile } from '@sprout-arcade/tile-renderer';
import type { Builds, Reads } from '../support/shapes.js';

// The package did not export these parts of its types.
interface About {
  creature: CreatureKind;
  at: Position;
}

export type Types = [
  Reads<Beat, { state: State; events: readonly GameEvent[] }>,
  Reads<
    Creature,
    Position & {
      id: number;
      kind: CreatureKind;
      health: number;
      mood: 'fleeing' | 'hunting' | 'idle';
      rest: number;
      windUp: Attack | null;
      aim: readonly Position[];
      loot: number;
      isSpotted: boolean;
    }
  >,
  Reads<
    Encounter,
    | { kind: 'shrine'; candles: readonly boolean[]; touches: number }
    | { kind: 'blessing'; blessings: readonly Blessing[] }
    | { kind: 'trader'; offers: readonly Offer[] }
  >,
  Reads<Game, { seed: string; keys: string; state: State; history: unknown }>,
  Reads<
    GameEvent,
    | { type: 'moved' | 'blocked'; direction: Direction }
    | { type: 'waited' | 'undone' | 'guarded' | 'won' | 'died' }
    | ({ type: 'hit'; damage: number; isLit: boolean } & About)
    | ({ type: 'defeated'; coins: number } & About)
    | ({ type: 'hurt'; damage: number } & About)
    | ({ type: 'aimed' | 'missed' } & About)
    | { type: 'robbed'; coins: number }
    | { type: 'spotted'; kind: CreatureKind | Landmark['kind'] }
    | { type: 'gathered'; kind: 'coins' | 'tonic'; amount: number }
    | { type: 'healed'; source: 'berries' | 'tonic'; amount: number }
    | { type: 'switched'; isLit: boolean }
    | { type: 'descended'; depth: number }
    | { type: 'met'; kind: 'shrine' | 'trader' }
    | { type: 'left' | 'touched' | 'solved' | 'failed' }
    | { type: 'blessed'; blessing: Blessing }
    | { type: 'bought'; ware: Ware }
    | { type: 'refused'; reason: Refusal }
    | { type: 'toggled'; setting: 'sight' | 'paths' | 'partner'; isOn: boolean }
    | { type: 'turned'; heading: Direction }
  >,
  Builds<Grid, Size & { cells: Uint8Array }>,
  Reads<Hero, Position & { facing: Direction }>,
  Reads<Lamp, Position & { kind: 'lamp' | 'darkLamp'; hue: Hue }>,
  Reads<Landmark, { kind: 'seed' | 'shrine' | 'stairs' | 'trader' }>,
  Reads<Offer, { ware: Ware; price: number; isSold: boolean }>,
  Builds<Options, Partial<Size> & { store?: SaveStore }>,
  Reads<Outcome, { session: Session; events: readonly SessionEvent[]; beats: readonly Beat[] }>,
  Reads<
    Party,
    {
      health: number;
      maxHealth: number;
      strength: number;
      armour: number;
      coins: number;
      tonics: number;
      defeated: number;
    }
  >,
  Builds<Position, { x: number; y: number }>,
  Reads<ReplayBeat, Beat & { done: number; total: number }>,
  Reads<SaveReading, { value: Game } | { fault: 'damaged' | 'newer' }>,
  Builds<SaveStore, { load: () => Game | null; save: (game: Game) => void }>,
  Reads<
    Scene,
    {
      world: World;
      depth: number;
      heading: Direction;
      focus: Position;
      heroes: readonly Hero[];
      creatures: readonly Creature[];
      paths: readonly (readonly Position[])[];
      cells: readonly SceneCell[];
    }
  >,
  Reads<
    SceneCell,
    {
      visibility: 'unknown' | 'remembered' | 'visible';
      terrain: Tile;
      tile: Tile;
      thing: Tile | null;
      creature: Creature | null;
      light: Colour;
      isOnPath: boolean;
      isThreatened: boolean;
    }
  >,
  Reads<
    Session,
    | { screen: 'menu' }
    | { screen: 'seed'; digits: string }
    | { screen: 'game'; game: Game; afterColon: boolean }
    | { screen: 'closed'; game: Game | null }
  >,
  Reads<
    SessionEvent,
    | GameEvent
    | { type: 'started' | 'loaded' | 'saved' }
    | { type: 'seed-refused'; fault: SeedFault }
    | { type: 'unsaved'; cause: unknown }
  >,
  Reads<
    Shrine,
    Position & {
      kind: 'shrine';
      candles: readonly boolean[];
      touches: number;
      blessings: readonly Blessing[];
    }
  >,
  Builds<Size, { width: number; height: number }>,
  Reads<
    Species,
    {
      health: number;
      damage: number;
      coins: number;
      gait: 'flutter' | 'chase' | 'rooted';
      attacks: readonly Attack[];
      rests: readonly [afterStep: number, afterAttack: number];
      smell?: number;
      shunsLight?: boolean;
    }
  >,
  Reads<
    State,
    {
      depth: number;
      turn: number;
      world: World;
      grid: Grid;
      known: Grid;
      visible: readonly number[];
      heroes: readonly [Hero] | readonly [Hero, Hero];
      active: 0 | 1;
      party: Party;
      creatures: readonly Creature[];
      things: readonly Thing[];
      isMeeting: boolean;
      ending: 'won' | 'died' | null;
      heading: Direction;
      showsAll: boolean;
      showsPaths: boolean;
      builder: RandomState;
      dice: RandomState;
    }
  >,
  Reads<
    Thing,
    | (Position & { kind: 'berries' | 'coins' | 'seed' | 'spentShrine' | 'stairs' | 'tonic' })
    | Lamp
    | Shrine
    | Trader
  >,
  Reads<Tile, RendererTile<TileKind>>,
  Reads<Trader, Position & { kind: 'trader'; sold: readonly Ware[] }>,
  Builds<World, Size & { rows: readonly string[] }>,
];
