import { stepFrom, type Direction } from '../map/direction.js';
import { isOpen } from '../map/grid.js';
import { activeHero, type Hero } from '../state.js';
import { findAt } from '../things.js';
import { moveCreatures } from './behaviour.js';
import { strike } from './combat.js';
import { addPartner, descend } from './floors.js';
import { lookAround, spotCreatures } from './look.js';
import { gain, refuse, replaceThing, type Turn } from './turn.js';

/** The health that each remedy gives back. */
export const HEALING = { berries: 5, tonic: 12 } as const;

const COINS_IN_A_PILE = 4;

/** Ends a player's go, and gives the creatures theirs. */
export function passTime(turn: Turn): void {
  turn.state.turn++;
  spotCreatures(turn);
  moveCreatures(turn);
  spotCreatures(turn);
}

function heal(turn: Turn, source: keyof typeof HEALING): void {
  const { health } = turn.state.party;
  gain(turn, { health: HEALING[source] });
  turn.events.push({ type: 'healed', source, amount: turn.state.party.health - health });
}

function pickUp(turn: Turn): void {
  const { state, events } = turn;
  const thing = findAt(state.things, activeHero(state));
  const kind = thing?.kind;
  if (kind === 'coins' || kind === 'tonic') {
    const amount = kind === 'coins' ? COINS_IN_A_PILE : 1;
    gain(turn, kind === 'coins' ? { coins: amount } : { tonics: amount });
    events.push({ type: 'gathered', kind, amount });
  } else if (kind === 'berries' && state.party.health < state.party.maxHealth) {
    heal(turn, kind);
  } else if (kind === 'seed') {
    const isGuarded = state.creatures.some((creature) => creature.kind === 'warden');
    events.push({ type: isGuarded ? 'guarded' : 'won' });
    if (isGuarded) return;
    state.ending = 'won';
  } else {
    return;
  }
  if (thing) replaceThing(turn, thing, null);
}

/** Moves the active hero. Two players who meet change places, so neither can block a hallway. */
function putHero({ state }: Turn, hero: Hero): void {
  const [first, second] = state.heroes;
  if (!second) {
    state.heroes = [hero];
    return;
  }
  const [mover, still] = state.active === 0 ? [first, second] : [second, first];
  const other = findAt([still], hero) ? { ...still, x: mover.x, y: mover.y } : still;
  state.heroes = state.active === 0 ? [hero, other] : [other, hero];
}

/** Steps in a direction, or strikes the creature there. Walking into a wall takes no time. */
export function move(turn: Turn, direction: Direction): void {
  const { state, events } = turn;
  const hero = activeHero(state);
  const target = stepFrom(hero, direction);
  const creature = findAt(state.creatures, target);
  const isStep = !creature && isOpen(state.grid, target);
  const { x, y } = isStep ? target : hero;
  putHero(turn, { x, y, facing: direction });

  if (creature) {
    strike(turn, creature);
    // The Warden's fall frees the seed, even under the feet of whoever felled it.
    if (creature.kind === 'warden' && !findAt(state.creatures, target)) pickUp(turn);
  } else if (isStep) {
    events.push({ type: 'moved', direction });
    pickUp(turn);
    lookAround(turn);
  } else {
    events.push({ type: 'blocked', direction });
    return;
  }
  passTime(turn);
}

/** Drinks a tonic, unless it would be wasted. */
export function drink(turn: Turn): void {
  const { tonics, health, maxHealth } = turn.state.party;
  if (tonics === 0 || health === maxHealth) {
    refuse(turn, tonics === 0 ? 'no-tonic' : 'unhurt');
    return;
  }
  gain(turn, { tonics: -1 });
  heal(turn, 'tonic');
  passTime(turn);
}

/** Uses what is underfoot. Nothing opens unasked, so a movement key is never swallowed. */
export function use(turn: Turn): void {
  const kind = findAt(turn.state.things, activeHero(turn.state))?.kind;
  if (kind === 'stairs') {
    descend(turn);
  } else if (kind === 'shrine' || kind === 'trader') {
    turn.state.isMeeting = true;
    turn.events.push({ type: 'met', kind });
  } else {
    refuse(turn, 'nothing-here');
  }
}

/** Brings the second player in, or sends them away. */
export function togglePartner(turn: Turn): void {
  const { state, events } = turn;
  const isOn = state.heroes.length === 1;
  if (isOn) addPartner(turn);
  else state.heroes = [state.heroes[0]];
  events.push({ type: 'toggled', setting: 'partner', isOn });
  lookAround(turn);
  spotCreatures(turn);
}
