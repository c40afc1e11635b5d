import { kindsOf } from '../content/definition.js';
import { CHARMS, type CharmKind } from '../content/expedition/charms.js';
import { CREATURES, type CreatureKind } from '../content/expedition/creatures.js';
import { FLOORS } from '../content/expedition/floors.js';
import type { SeedKind } from '../content/expedition/seeds.js';
import { THINGS, type ThingKind } from '../content/expedition/things.js';
import { createCreature, createHero, type Mood } from '../expedition/bodies.js';
import type { RunEvent } from '../expedition/events.js';
import { gridsOf } from '../expedition/generation/build-floor.js';
import { tilesOf } from '../expedition/input.js';
import { pressKey } from '../expedition/keys.js';
import { descend, lookAround } from '../expedition/rules/floors.js';
import { beginTurn } from '../expedition/rules/turn.js';
import { createRun, giveCharm, runFrom, type Run } from '../expedition/run.js';
import type { SetupChoices } from '../expedition/setup.js';
import type { State } from '../expedition/state.js';
import { CODES, TILES } from '../expedition/tiles.js';
import { worldToText } from '../floor-tiles.js';

interface Staging {
  /** One of each, in slots 1, 2 and so on. */
  seeds?: SeedKind[];
  /** Every creature's. They hunt unless it is given. */
  mood?: Mood;
  /** The character of the terrain under each creature, and under the hero. */
  under?: string;
  underHero?: string;
  charm?: CharmKind;
  state?: Partial<State>;
}

const BASE = createRun({ seed: 0n, isRelaxed: true }).state;

/** The health of a hero on a drawn floor, which is enough for any test. */
const HEALTH = 100;

/** A relaxed run on a floor drawn with the tiles' own characters, and walled in. The hero has no bonuses. */
export function stage(drawing: string[], staging: Staging = {}): Run {
  const { seeds = [], mood = 'hunting', under = '.', underHero = '.', charm } = staging;
  const edge = '#'.repeat(drawing[0]!.length + 2);
  const rows = [edge, ...drawing.map((row) => `#${row}#`), edge];
  const size = { width: edge.length, height: rows.length };
  const cells = rows.flatMap((row, line) =>
    Array.from(row, (character, x) => {
      const { kind } = Object.values(TILES).find((tile) => tile.character === character)!;
      return { kind, character, x, y: size.height - 1 - line };
    }),
  );
  const ground = Uint8Array.from(cells, ({ kind, character }) => {
    if (kind in CODES) return character.charCodeAt(0);
    if (kind === 'avatar') return underHero.charCodeAt(0);
    return kind in CREATURES ? under.charCodeAt(0) : CODES.floor;
  });
  const cloud = (name: string) =>
    new Map(cells.flatMap(({ kind }, cell) => (kind === name ? [[cell, 6] as const] : [])));
  const turn = beginTurn({
    ...BASE,
    ...gridsOf(ground, size),
    ground,
    zones: new Uint8Array(ground.length),
    remembered: new Uint8Array(ground.length),
    known: { ...size, cells: new Uint8Array(ground.length) },
    draught: 'east',
    fire: cloud('fire'),
    spores: cloud('spores'),
    hero: createHero(
      cells.find(({ kind }) => kind === 'avatar')!,
      HEALTH,
    ),
    traits: { ...BASE.traits, seedDamage: 0, harvest: 0 },
    pack: BASE.pack.map((_, slot) => (seeds[slot] ? { seed: seeds[slot], count: 1 } : null)),
    nextId: 100,
    creatures: cells
      .filter(({ kind }) => kind in CREATURES)
      .map((at, id) => ({
        ...createCreature(id + 1, at.kind as CreatureKind, at),
        mood,
        memory: 8,
      })),
    things: cells
      .filter(({ kind }) => kind in THINGS)
      .map(({ kind, x, y }) => ({
        kind: kind as ThingKind,
        x,
        y,
        isSeen: false,
        ...(kind === 'seed' && { seed: 'dew' as const, count: 1 }),
        ...(THINGS[kind as ThingKind].offers && { charms: kindsOf(CHARMS) }),
      })),
    ...staging.state,
  });
  lookAround(turn);
  return charm ? giveCharm(runFrom(turn.state), charm) : runFrom(turn.state);
}

/** Presses some keys in a run, and gives the run and all the events. */
export function press(from: Run, keys: Iterable<string>) {
  let run = from;
  const events = [...keys].flatMap((key): readonly RunEvent[] => {
    const progress = pressKey(run, key);
    run = progress.run;
    return progress.beats.flatMap((beat) => beat.events);
  });
  return { run, events };
}

/** Presses keys on a drawn floor, and gives the floor as it then is, and the health that the hero has lost. */
export function playOn(drawing: string[], keys: Iterable<string>, staging: Staging = {}) {
  const { run, events } = press(stage(drawing, staging), keys);
  const { state } = run;
  const rows = worldToText(tilesOf({ ...run, showsAll: true })).split('\n');
  return {
    run,
    state,
    events,
    types: events.map(({ type }) => type),
    lost: state.hero.maxHealth - state.hero.health,
    creature: state.creatures[0]!,
    drawing: rows.slice(1, -1).map((row) => row.slice(1, -1)),
  };
}

/** The state on arriving at each floor of a run. */
export function everyFloor(choices: SetupChoices): State[] {
  const states = [createRun(choices).state];
  while (states.length < FLOORS.length) {
    const turn = beginTurn(states.at(-1)!);
    descend(turn);
    states.push(turn.state);
  }
  return states;
}
