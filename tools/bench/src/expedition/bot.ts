import { stepsBetween, type Position } from '@sprout-arcade/byow-core';
import {
  CREATURES,
  THINGS,
  TILES,
  type Action,
  type CharmKind,
  type Refusal,
  type SeenCreature,
  type TerrainKind,
  type View,
} from '@sprout-arcade/byow-core/expedition';
import {
  cellsBeside,
  fight,
  groundBeside,
  indexOf,
  isOn,
  safeSteps,
  stepTowards,
  type Arena,
} from './melee.js';
import { chooseRemedy, chooseSeed, type Previewer } from './seeds.js';

/** What a player can do: an action, a click on a cell, or the key for exploring. */
export type Command = Action | Position | 'explore';

/** Gives the next command from the screen, its previews, and why the last command failed, if it did. */
export type Bot = (view: View, preview: Previewer, refusal: Refusal | null) => Command;

/** Charms that help with blows and staying alive come first, whether or not the bot uses seeds. */
const FAVOURITES: readonly CharmKind[] = [
  'barkSkin',
  'oakHeart',
  'flintTooth',
  'leechRoot',
  'brambleCoat',
  'seedPouch',
  'sunStone',
  'nightCloak',
  'emberHeart',
  'otterPelt',
  'sporeMask',
  'greenThumb',
  'featherBoots',
  'ramHorn',
  'owlEye',
];
/** The commands that the bot spends on creatures without hurting one, before it leaves them be. */
const PATIENCE = 14;
/** Below this much oil, the lantern is lit only to fight. */
const SPARE_OIL = 40;
/** The share of its health that the bot wants before it enters a set piece. */
const BOLD_HEALTH = 0.85;

function isGround({ ground, known }: View, at: Position, kind: TerrainKind): boolean {
  return ground[indexOf(known, at)] === TILES[kind].character.charCodeAt(0);
}

function isComing({ kind, mood, held, asleep, stunned, frozen }: SeenCreature): boolean {
  const { gait = 'slow' } = CREATURES[kind];
  return mood === 'hunting' && gait === 'slow' && held + asleep + stunned + frozen === 0;
}

function arenaOf(view: View, creatures: readonly SeenCreature[]): Arena {
  const { known, hero, threats, things, fire, spores } = view;
  const traps = things.filter((thing) => THINGS[thing.kind].trap && !isOn([hero], thing));
  const thorns: Position[] = [];
  const code = TILES.thorns.character.charCodeAt(0);
  for (
    let cell = view.ground.indexOf(code);
    cell >= 0;
    cell = view.ground.indexOf(code, cell + 1)
  ) {
    const at = { x: cell % known.width, y: known.height - 1 - Math.floor(cell / known.width) };
    if (!isOn([hero], at)) thorns.push(at);
  }
  const foes = creatures.map((creature) => ({ ...creature, isComing: isComing(creature) }));
  return { known, hero, foes, threats, dangers: [...traps, ...thorns, ...fire, ...spores] };
}

/** A better cell to meet chasers on: out of the water, and against a pack, with fewer sides open. */
function chooseGround(view: View, arena: Arena): Position | undefined {
  const { hero, known, traits } = view;
  const chasers = arena.foes.filter((foe) => foe.isComing);
  const [nearest] = arena.foes;
  if (chasers.length === 0 || !nearest || stepsBetween(nearest, hero) < 2) return undefined;
  const riskOf = (at: Position): number =>
    (isGround(view, at, 'water') && !traits.immune.includes('water') ? 3 : 0) +
    Math.min(groundBeside(known, at).length - 1, chasers.length);
  return safeSteps(arena)
    .filter(
      (at) => riskOf(at) < riskOf(hero) && arena.foes.every((foe) => stepsBetween(foe, at) > 1),
    )
    .sort((a, b) => riskOf(a) - riskOf(b))[0];
}

/** A bot for one run. Without `usesSeedsAndGround` it still dodges, sneaks, eats, and takes charms. */
export function createBot(usesSeedsAndGround: boolean): Bot {
  let floor = {
    depth: 0,
    ignored: new Set<number>(),
    visited: [] as Position[],
    isSearched: false,
  };
  let idle = { commands: 0, health: 0, waits: 0 };
  let stalkedUntil = 0;
  let foughtOn = 0;

  function isWorthFighting({ hero }: View, creature: SeenCreature): boolean {
    const { gait, tier } = CREATURES[creature.kind];
    const isFree = gait !== 'swims' && gait !== 'rooted';
    if (stepsBetween(hero, creature) === 1 || tier === 'guardian') return true;
    if (creature.mood === 'hunting' && isFree) return true;
    return gait !== 'swims' && creature.mood !== 'fleeing' && !floor.ignored.has(creature.id);
  }

  function battle(view: View, preview: Previewer, creatures: SeenCreature[]): Command {
    const arena = arenaOf(view, creatures);
    foughtOn = view.turn;
    const health = creatures.reduce((sum, creature) => sum + creature.health, 0);
    idle = { ...idle, health, commands: health < idle.health ? 0 : idle.commands + 1 };
    if (idle.commands > PATIENCE) for (const { id } of creatures) floor.ignored.add(id);

    const isPatient = idle.commands < PATIENCE / 2;
    const isMarked = isOn(view.threats, view.hero) || isOn(arena.dangers, view.hero);
    if (usesSeedsAndGround && !isMarked) {
      const choice =
        chooseSeed({ ...view, creatures }, preview) ??
        (isPatient ? chooseGround(view, arena) : null);
      if (choice) return choice;
    }
    const isAwaited = arena.foes.some((foe) => foe.isComing) && !view.isWading && isPatient;
    const mayWait = idle.waits < (isAwaited ? 5 : 2);
    // When dodging gets it nowhere, as in a hallway under fire, it takes the blows and closes in.
    const isStalled = idle.commands > PATIENCE;
    const cell = fight(isStalled ? { ...arena, threats: [] } : arena, mayWait && !isStalled);
    const staysPut =
      cell === view.hero || (isAwaited && mayWait && !isMarked && !isOn(creatures, cell));
    idle.waits = staysPut ? idle.waits + 1 : 0;
    return staysPut ? { type: 'wait' } : cell;
  }

  function errand(view: View, refusal: Refusal | null): Command {
    const { hero, things, atHand, keys } = view;
    const arena = arenaOf(view, []);
    const [escape] = safeSteps(arena);
    if (escape && (isOn(view.threats, hero) || isOn(arena.dangers, hero))) return escape;
    if (refusal && view.fire.length + view.spores.length > 0) return { type: 'wait' };

    const isBold = hero.health >= hero.maxHealth * BOLD_HEALTH;
    const goal = things.find(({ kind, place, ...at }) => {
      if (isOn(floor.visited, at)) return false;
      if (kind !== 'sign') return THINGS[kind].offers;
      return isBold && place !== 'lair' && place !== 'sanctum' && (place !== 'vault' || keys > 0);
    });
    if (goal && isOn([hero], goal)) {
      const door = cellsBeside(hero).find(
        (at) => isGround(view, at, 'door') || isGround(view, at, 'gate'),
      );
      if (!door || isGround(view, door, 'door')) floor.visited.push(goal);
      return door ?? 'explore';
    }
    if (goal && refusal) floor.visited.push(goal);
    if (goal && !refusal) return goal;

    floor.isSearched ||= refusal === 'explored' || view.dusk !== null;
    const exit = things.find(({ kind }) => kind === 'stairs' || kind === 'lastSeed');
    const isWon = atHand === 'lastSeed' && refusal !== 'guarded';
    if (isWon || (floor.isSearched && atHand === 'stairs')) return { type: 'use' };
    if (!refusal) return floor.isSearched && exit ? exit : 'explore';
    // Exploring will not pass a danger or a hunter, so the bot forces its way for a step.
    const [danger] = arena.dangers.filter((at) => stepsBetween(at, hero) === 1);
    const blocker = view.creatures[0] ?? danger ?? exit;
    return (blocker && stepTowards(arena, blocker)) ?? escape ?? { type: 'wait' };
  }

  return (view, preview, refusal) => {
    const { depth, offer, oil, isLanternLit, turn } = view;
    if (depth !== floor.depth)
      floor = { depth, ignored: new Set(), visited: [], isSearched: false };
    const creatures = view.creatures.filter((creature) => isWorthFighting(view, creature));
    const isHunted = creatures.some(({ mood }) => mood === 'hunting');
    if (!isHunted && creatures[0]?.mood === 'dozing') stalkedUntil = turn + PATIENCE / 2;
    const wantsLight = oil > 0 && (isHunted || (oil > SPARE_OIL && turn >= stalkedUntil));
    if (wantsLight !== isLanternLit) return { type: 'lantern' };

    const favourite = FAVOURITES.find((charm) => offer.includes(charm));
    if (favourite && !isHunted) return { type: 'choose', index: offer.indexOf(favourite) };
    const remedy = usesSeedsAndGround ? chooseRemedy(view, preview) : null;
    if (remedy) return remedy;
    if (creatures.length > 0 && !refusal) return battle(view, preview, creatures);
    if (turn > foughtOn + PATIENCE / 2) idle.commands = 0;
    return errand(view, refusal);
  };
}
