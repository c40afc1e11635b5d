import { CREATURES } from '../content/creatures.js';
import { DIRECTIONS, directionTo, nearestTo, stepFrom, stepsBetween } from '../map/direction.js';
import { isOpen, OPEN, UNKNOWN, type Grid } from '../map/grid.js';
import { findPath } from '../map/search.js';
import { encounterOf, type Encounter } from '../rules/encounters.js';
import { lampAtHand } from '../rules/lamps.js';
import { MENU, pressKey, type SessionEvent } from '../session.js';
import { creaturesInSight, knownThings, type Party, type State } from '../state.js';
import { findAt, touchCandle } from '../things.js';
import type { Position } from '../world.js';

/** What is on a player's screen. A bot is given nothing else. */
function screenOf(state: State) {
  const { known, party, depth } = state;
  const creatures = creaturesInSight(state).map(({ kind, x, y, health, aim }) => ({
    kind,
    x,
    y,
    health,
    aim,
  }));
  return {
    known,
    party,
    depth,
    creatures,
    hero: state.heroes[0],
    things: knownThings(state),
    lamp: creatures.length > 0 ? lampAtHand(state) : undefined,
    encounter: encounterOf(state),
  };
}

type Screen = ReturnType<typeof screenOf>;

/** Gives the next key, from the screen and from what the last key led to. */
type Bot = (screen: Screen, events: readonly SessionEvent[]) => string;

const KEYS = { north: 'w', west: 'a', south: 's', east: 'd' };

/** The known grid, with every unknown cell taken to be open. */
function withUnknownOpen({ width, height, cells }: Grid): Grid {
  const isInside = (cell: number) =>
    cell > width && cell < cells.length - width && (cell + 1) % width > 1;
  return {
    width,
    height,
    cells: cells.map((is, cell) => (is === UNKNOWN && isInside(cell) ? OPEN : is)),
  };
}

function stepTo({ known, hero }: Screen, target: Position) {
  return (findPath(known, hero, target) ?? findPath(withUnknownOpen(known), hero, target))?.[1];
}

function towards(screen: Screen, target: Position) {
  const next = stepTo(screen, target);
  return next && KEYS[directionTo(screen.hero, next)!];
}

/** Makes a bot go to where it last saw a creature, rather than turn back at each corner. */
function withPursuit(bot: Bot): Bot {
  let lastSeen: Position | undefined;
  return (screen, events) => {
    const foe = nearestTo(screen.hero, screen.creatures);
    const key = !foe && lastSeen && towards(screen, lastSeen);
    if (key) return key;
    lastSeen = foe;
    return bot(screen, events);
  };
}

const exitOf = ({ things }: Screen) => things.find(({ kind }) => ['stairs', 'seed'].includes(kind));

/** Hits whatever it sees and takes the first stairs. It never dodges, drinks, prays or shops. */
export function createChargingBot(): Bot {
  return withPursuit((screen) => {
    const exit = exitOf(screen);
    const target = nearestTo(screen.hero, screen.creatures) ?? exit;
    if (!target) return 'x';
    return towards(screen, target) ?? (target === exit && exit.kind === 'stairs' ? 'e' : 'x');
  });
}

/** The fewest candles to touch, found by trying every set of them. */
export function solveCandles(candles: readonly boolean[]) {
  return Array.from({ length: 2 ** candles.length }, (_, set) =>
    [...candles.keys()].filter((index) => set & (1 << index)),
  )
    .filter((touches) => touches.reduce(touchCandle, [...candles]).every(Boolean))
    .sort((a, b) => a.length - b.length)[0];
}

function chooseIn(encounter: Encounter, { coins }: Party) {
  if (encounter.kind === 'shrine') return solveCandles(encounter.candles)![0]!;
  if (encounter.kind === 'blessing') {
    const ranks = encounter.blessings.map((name) => ['renewal', 'vigour', 'might'].indexOf(name));
    return ranks.indexOf(Math.max(...ranks));
  }
  const wanted = ['whetstone', 'bark', 'tonic'].map((name) =>
    encounter.offers.findIndex(
      ({ ware, price, isSold }) => ware === name && !isSold && price <= coins,
    ),
  );
  return wanted.find((index) => index >= 0);
}

function fight(screen: Screen) {
  const { hero, known, party, creatures, lamp } = screen;
  const threats = creatures.flatMap(({ aim }) => aim);
  const foe = nearestTo(hero, creatures)!;
  const steps = stepsBetween(hero, foe);
  const isLastBlow = steps === 1 && foe.health <= party.strength;
  const isClear = (cell: Position) =>
    isOpen(known, cell) && !findAt([...creatures, ...threats], cell);

  if (findAt(threats, hero) && !isLastBlow) {
    const dodge = DIRECTIONS.find((direction) => isClear(stepFrom(hero, direction)));
    if (dodge) return KEYS[dodge];
  }
  if (party.health <= 11 && party.tonics > 0 && !isLastBlow) return 'h';
  if (steps > 2 && lamp?.kind === 'darkLamp') return 'f';
  return steps > 1 && findAt(threats, stepTo(screen, foe)!) ? ' ' : towards(screen, foe)!;
}

/** Plays as a thoughtful newcomer might: dodges, takes the first blow, searches each floor, shops. */
export function createCarefulBot(): Bot {
  let searchedDepth = 0;
  let shoppedDepth = 0;
  let hasWaited = false;

  return withPursuit((screen, events) => {
    const { hero, party, depth, creatures, things, encounter } = screen;
    if (encounter) {
      if (encounter.kind === 'trader') shoppedDepth = depth;
      const choice = chooseIn(encounter, party);
      return choice === undefined ? 'e' : String(choice + 1);
    }
    if (creatures.length > 0) {
      // Whoever steps next to the other is struck first, so it lets a chaser come.
      const foe = nearestTo(hero, creatures)!;
      const key = fight(screen);
      const isComing = CREATURES[foe.kind].gait === 'chase' && stepsBetween(hero, foe) === 2;
      hasWaited =
        !hasWaited && isComing && key !== 'h' && creatures.every(({ aim }) => aim.length === 0);
      return hasWaited ? ' ' : key;
    }

    if (events.some((event) => event.type === 'refused' && event.reason === 'explored')) {
      searchedDepth = depth;
    }
    const isSearched = searchedDepth === depth;
    const goal =
      things.find(({ kind }) => kind === 'shrine') ??
      things.find(({ kind }) => kind === 'trader' && isSearched && shoppedDepth < depth) ??
      (isSearched ? exitOf(screen) : undefined);
    if (!goal) return 'x';
    return towards(screen, goal) ?? (goal.kind === 'seed' ? ' ' : 'e');
  });
}

/** About five times as many keys as a game takes. */
const MOST_KEYS = 4000;

/** Lets a bot play a seed through `pressKey` alone, to the end or until it is plainly stuck. */
export function playWith(bot: Bot, seed: number) {
  let outcome = pressKey(MENU, 'n');
  for (const key of `${seed}s`) outcome = pressKey(outcome.session, key);
  for (let pressed = 0; ; pressed++) {
    const { session, events } = outcome;
    if (session.screen !== 'game') throw new Error('the bot left the game');
    if (session.game.state.ending || pressed === MOST_KEYS) return session.game;
    outcome = pressKey(session, bot(screenOf(session.game.state), events));
  }
}
