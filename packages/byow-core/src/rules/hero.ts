import { HEALING, isItemWith, ITEMS } from '../content/items.js';
import { stepFrom, type Direction } from '../map/direction.js';
import { isOpen } from '../map/grid.js';
import { activeHero, type Hero } from '../state.js';
import { findAt } from '../things.js';
import { moveCreatures } from './behaviour.js';
import { strike } from './combat.js';
import { addPartner, descend } from './floors.js';
import { updateVisibility, spotCreatures } from './visibility.js';
import { gain, refuse, replaceThing, type Turn } from './turn.js';

/** Ends a player's turn, and lets the creatures act. */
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
  if (!thing) return;
  const { kind } = thing;
  if (isItemWith('pickup', kind)) {
    const { stat, amount } = ITEMS[kind].pickup;
    gain(turn, { [stat]: amount });
    events.push({ type: 'gathered', kind, amount });
  } else if (isItemWith('healing', kind) && state.party.health < state.party.maxHealth) {
    heal(turn, kind);
  } else if (kind === 'seed') {
    const isGuarded = state.creatures.some((creature) => creature.kind === 'warden');
    events.push({ type: isGuarded ? 'guarded' : 'won' });
    if (isGuarded) return;
    state.ending = 'won';
  } else {
    return;
  }
  replaceThing(turn, thing, null);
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
    // A hero who defeats the Warden while standing on the seed takes it at once.
    if (creature.kind === 'warden' && !findAt(state.creatures, target)) pickUp(turn);
  } else if (isStep) {
    events.push({ type: 'moved', direction });
    pickUp(turn);
    updateVisibility(turn);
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

/** Uses the thing on the hero's cell. Only this opens an encounter, so none can swallow a movement key. */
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
  updateVisibility(turn);
  spotCreatures(turn);
}
