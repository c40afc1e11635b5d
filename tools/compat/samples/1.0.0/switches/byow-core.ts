// Each switch stops compiling when its union gains or loses a member.
import type { Attack, Blessing, CreatureKind, Direction, Encounter, GameEvent, Hue, Refusal, SeedFault, Session, SessionEvent, Thing, TileKind, Ware } from '@sprout-arcade/byow-core';

export function onAttack(value: Attack): unknown {
  switch (value) {
    case 'bite': case 'charge': case 'slam': case 'spit': case 'steal':
      return value;
    default:
      return value satisfies never;
  }
}

export function onBlessing(value: Blessing): unknown {
  switch (value) {
    case 'fortune': case 'might': case 'renewal': case 'vigour':
      return value;
    default:
      return value satisfies never;
  }
}

export function onCreatureKind(value: CreatureKind): unknown {
  switch (value) {
    case 'beetle': case 'magpie': case 'moth': case 'puffball': case 'rat': case 'shade':
    case 'slug': case 'warden':
      return value;
    default:
      return value satisfies never;
  }
}

export function onDirection(value: Direction): unknown {
  switch (value) {
    case 'east': case 'north': case 'south': case 'west':
      return value;
    default:
      return value satisfies never;
  }
}

export function onEncounter(value: Encounter): unknown {
  switch (value.kind) {
    case 'blessing': case 'shrine': case 'trader':
      return value;
    default:
      return value satisfies never;
  }
}

export function onGameEvent(value: GameEvent): unknown {
  switch (value.type) {
    case 'aimed': case 'blessed': case 'blocked': case 'bought': case 'defeated':
    case 'descended': case 'died': case 'failed': case 'gathered': case 'guarded': case 'healed':
    case 'hit': case 'hurt': case 'left': case 'met': case 'missed': case 'moved': case 'refused':
    case 'robbed': case 'solved': case 'spotted': case 'switched': case 'toggled': case 'touched':
    case 'turned': case 'undone': case 'waited': case 'won':
      return value;
    default:
      return value satisfies never;
  }
}

export function onHue(value: Hue): unknown {
  switch (value) {
    case 'amber': case 'rose': case 'teal': case 'violet':
      return value;
    default:
      return value satisfies never;
  }
}

export function onRefusal(value: Refusal): unknown {
  switch (value) {
    case 'creature-near': case 'explored': case 'no-lamp': case 'no-path': case 'no-tonic':
    case 'nothing-here': case 'nothing-to-undo': case 'sold-out': case 'too-dear': case 'unhurt':
      return value;
    default:
      return value satisfies never;
  }
}

export function onSeedFault(value: SeedFault): unknown {
  switch (value) {
    case 'empty': case 'not-digits': case 'too-large':
      return value;
    default:
      return value satisfies never;
  }
}

export function onSession(value: Session): unknown {
  switch (value.screen) {
    case 'closed': case 'game': case 'menu': case 'seed':
      return value;
    default:
      return value satisfies never;
  }
}

export function onSessionEvent(value: SessionEvent): unknown {
  switch (value.type) {
    case 'aimed': case 'blessed': case 'blocked': case 'bought': case 'defeated':
    case 'descended': case 'died': case 'failed': case 'gathered': case 'guarded': case 'healed':
    case 'hit': case 'hurt': case 'left': case 'loaded': case 'met': case 'missed': case 'moved':
    case 'refused': case 'robbed': case 'saved': case 'seed-refused': case 'solved':
    case 'spotted': case 'started': case 'switched': case 'toggled': case 'touched':
    case 'turned': case 'undone': case 'unsaved': case 'waited': case 'won':
      return value;
    default:
      return value satisfies never;
  }
}

export function onThing(value: Thing): unknown {
  switch (value.kind) {
    case 'berries': case 'coins': case 'darkLamp': case 'lamp': case 'seed': case 'shrine':
    case 'spentShrine': case 'stairs': case 'tonic': case 'trader':
      return value;
    default:
      return value satisfies never;
  }
}

export function onTileKind(value: TileKind): unknown {
  switch (value) {
    case 'avatar': case 'beetle': case 'berries': case 'boards': case 'coins': case 'darkLamp':
    case 'door': case 'floor': case 'hallway': case 'lamp': case 'magpie': case 'moss':
    case 'moth': case 'nothing': case 'partner': case 'puffball': case 'rat': case 'seed':
    case 'shade': case 'shrine': case 'slug': case 'spentShrine': case 'stairs': case 'tonic':
    case 'trader': case 'wall': case 'warden': case 'water':
      return value;
    default:
      return value satisfies never;
  }
}

export function onWare(value: Ware): unknown {
  switch (value) {
    case 'bark': case 'map': case 'tonic': case 'whetstone':
      return value;
    default:
      return value satisfies never;
  }
}
