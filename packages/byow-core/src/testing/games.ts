import { CREATURES, FLOORS, type CreatureKind } from '../content/creatures.js';
import { createCreature } from '../creatures.js';
import { tilesOf, worldToText } from '../floor-tiles.js';
import { createGame, type Game } from '../game.js';
import { beginHistory } from '../engine/history.js';
import { gridOf } from '../map/grid.js';
import { descend } from '../rules/floors.js';
import { updateVisibility } from '../rules/visibility.js';
import { beginTurn } from '../rules/turn.js';
import { parseSave, stringifySave } from '../save/format.js';
import { MENU, pressKey, type Options, type SaveStore, type Session } from '../session.js';
import type { Hero, Party, State } from '../state.js';
import type { Thing } from '../things.js';
import { terrainOf, TILES } from '../tiles.js';

/** A store that keeps the save as text, so that each load goes through the format. */
export function createTextStore(): SaveStore {
  let text: string | null = null;
  return {
    save: (game) => void (text = stringifySave(game)),
    load: () => (text === null ? null : (parseSave(text) as { value: Game }).value),
  };
}

/** Presses some keys, and gives the last session and all the events. */
export function play(keys: Iterable<string>, options: Options = {}, start: Session = MENU) {
  let session = start;
  const events = [...keys].flatMap((key) => {
    const outcome = pressKey(session, key, options);
    session = outcome.session;
    return outcome.events;
  });
  return { session, events, game: ('game' in session ? session.game : null)! };
}

/** The state on arriving at each floor of a seed, as far as a depth. */
export function floorsDownTo(depth: number, seed: bigint, size = {}): State[] {
  const states = [createGame(seed, size).state];
  while (states.length < depth) {
    const turn = beginTurn(states.at(-1)!);
    descend(turn);
    states.push(turn.state);
  }
  return states;
}

/** The state on arriving at each floor of a seed. */
export const everyFloor = (seed: bigint, size = {}) => floorsDownTo(FLOORS, seed, size);

const DETAILS: Record<string, object> = {
  lamp: { hue: 'rose' },
  darkLamp: { hue: 'rose' },
  trader: { sold: [] },
  shrine: {
    candles: [false, false, true, false, false],
    touches: 4,
    blessings: ['vigour', 'might', 'fortune'],
  },
};

/** A game on a floor drawn with the tiles' own characters. What stands on it stands on stone. */
export function drawSession(drawing: string[], party: Partial<Party> = {}): Session {
  const standing = drawing.flatMap((row, line) =>
    Array.from(row).flatMap((character, x) => {
      if (terrainOf(character.charCodeAt(0))) return [];
      const { kind } = Object.values(TILES).find((tile) => tile.character === character)!;
      return [{ kind, x, y: drawing.length - 1 - line }];
    }),
  );
  const rows = drawing.map((row) =>
    row.replace(/./g, (character) => (terrainOf(character.charCodeAt(0)) ? character : '.')),
  );
  const world = { width: rows[0]!.length, height: rows.length, rows };
  const grid = gridOf(world);
  const isHero = ({ kind }: { kind: string }) => kind === 'avatar' || kind === 'partner';
  const base = createGame(0n).state;
  const turn = beginTurn({
    ...base,
    world,
    grid,
    known: { ...grid, cells: new Uint8Array(grid.cells.length) },
    party: { ...base.party, ...party },
    heroes: standing
      .filter(isHero)
      .sort((a, b) => a.kind.localeCompare(b.kind))
      .map(({ x, y }) => ({ x, y, facing: 'south' })) as [Hero],
    creatures: standing
      .filter(({ kind }) => kind in CREATURES)
      .map((at, id) => createCreature(id, at.kind as CreatureKind, at)),
    things: standing
      .filter((each) => !isHero(each) && !(each.kind in CREATURES))
      .map((thing) => ({ ...thing, ...DETAILS[thing.kind] }) as Thing),
  });
  updateVisibility(turn);
  const game = { seed: '0', keys: '', state: turn.state, history: beginHistory(turn.state) };
  return { screen: 'game', game, afterColon: false };
}

/** Presses keys on a drawn floor, and gives the floor as it then looks, too. */
export function playOn(drawing: string[], keys: Iterable<string>, party: Partial<Party> = {}) {
  const played = play(keys, {}, drawSession(drawing, party));
  const { state } = played.game;
  const types = played.events.map(({ type }) => type);
  return { ...played, state, types, drawing: worldToText(tilesOf(state)).split('\n') };
}
