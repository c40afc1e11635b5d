import {
  clickCell,
  createGame,
  CREATURES,
  creaturesInSight,
  encounterOf,
  knownThings,
  lampAtHand,
  pressKey,
  stepsBetween,
  type Encounter,
  type Outcome,
  type Position,
  type Session,
  type State,
} from '@sprout-arcade/byow-core';
import { fight, isOn, type Arena } from './melee.js';

/** About five times as many commands as a game takes. */
const MOST_COMMANDS = 4000;
/** At this health or less, the bot drinks a tonic. */
const LOW_HEALTH = 11;

function arenaOf(state: State): Arena {
  const [hero] = state.heroes;
  const foes = creaturesInSight(state)
    .map(({ kind, x, y, health, aim }) => {
      const { damage, gait } = CREATURES[kind];
      return {
        x,
        y,
        health,
        aim,
        blow: state.party.strength,
        bite: damage,
        isComing: gait === 'chase',
      };
    })
    .sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero));
  return { known: state.known, hero, foes, threats: foes.flatMap(({ aim }) => aim), dangers: [] };
}

/** The first candle to touch. Each touch after it is forced, by the candle to its left being out. */
function firstTouch(candles: readonly boolean[]): number {
  const solutions = [false, true].flatMap((touchesFirst) => {
    const row = [...candles];
    const touches = [...row.keys()].filter((index) => {
      if (index === 0 ? !touchesFirst : row[index - 1]) return false;
      for (const near of [index - 1, index, index + 1]) if (near in row) row[near] = !row[near];
      return true;
    });
    return row.every(Boolean) ? [touches] : [];
  });
  return solutions.sort((a, b) => a.length - b.length)[0]?.[0] ?? 0;
}

function choiceIn(encounter: Encounter, coins: number): number {
  if (encounter.kind === 'shrine') return firstTouch(encounter.candles);
  const best = (names: readonly string[], offered: readonly string[]): number =>
    offered.indexOf(names.find((name) => offered.includes(name)) ?? 'none');
  if (encounter.kind === 'blessing')
    return best(['might', 'vigour', 'renewal'], encounter.blessings);
  const wares = encounter.offers.map(({ ware, price, isSold }) =>
    isSold || price > coins ? '' : ware,
  );
  return best(['whetstone', 'bark', 'tonic'], wares);
}

/** Whether the bot wins a game of Classic. It fights as in Expedition, and does Classic's own errands. */
export function winsClassic(seed: number): boolean {
  let session: Session = { screen: 'game', game: createGame(BigInt(seed)), afterColon: false };
  const done = { searched: 0, shopped: 0 };
  let hasWaited = false;
  let lastSeen: Position | undefined;

  function errand(state: State, hero: Position): string | Position {
    if (lastSeen && !isOn([hero], lastSeen)) return lastSeen;
    lastSeen = undefined;
    const wanted = ['shrine'];
    if (done.searched === state.depth)
      wanted.push(done.shopped < state.depth ? 'trader' : '', 'stairs', 'seed');
    const things = knownThings(state);
    return wanted.flatMap((name) => things.filter(({ kind }) => kind === name))[0] ?? 'X';
  }

  function decide(state: State): string | Position {
    const encounter = encounterOf(state);
    if (encounter) {
      if (encounter.kind === 'trader') done.shopped = state.depth;
      const choice = choiceIn(encounter, state.party.coins);
      return choice < 0 ? 'E' : String(choice + 1);
    }
    const arena = arenaOf(state);
    const [foe] = arena.foes;
    if (!foe) return errand(state, arena.hero);
    lastSeen = foe;
    const { health, tonics } = state.party;
    if (health <= LOW_HEALTH && tonics > 0 && !isOn(arena.threats, arena.hero)) return 'H';
    if (stepsBetween(foe, arena.hero) > 2 && lampAtHand(state)?.kind === 'darkLamp') return 'F';
    const cell = fight(arena, !hasWaited);
    hasWaited = cell === arena.hero;
    return hasWaited ? '.' : cell;
  }

  for (let count = 0; count < MOST_COMMANDS && session.screen === 'game'; count++) {
    const { state }: { state: State } = session.game;
    if (state.ending) return state.ending === 'won';
    const command = decide(state);
    const outcome: Outcome =
      typeof command === 'string' ? pressKey(session, command) : clickCell(session, command);
    const [first] = outcome.events;
    if (first?.type === 'refused') lastSeen = undefined;
    if (first?.type === 'refused' && first.reason === 'explored') done.searched = state.depth;
    session = outcome.session;
  }
  return false;
}
