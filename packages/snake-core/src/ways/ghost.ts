import { createAutopilot, suitsAutopilots } from '../autopilot.js';
import type { Direction } from '../board.js';
import { gardenNamed } from './gardens/gardens.js';
import { startMatch } from './match.js';
import { createPlayback, type Playback } from './playback.js';
import { rivalMove } from './rival/rival.js';
import type { Round, Setup } from './round.js';
import { WAYS } from './ways.js';

/** A game to race against, on a board and with apples of its own. Every `Playback` is one. */
export type Ghost = Pick<Playback, 'setup' | 'at'>;

/** The game in which to race a ghost, or null for a duel and for a replay that has no seed. */
export function raceSetup({ setup }: Pick<Ghost, 'setup'>): Setup | null {
  const { way, board, edges, seed, garden, apples } = setup;
  if (WAYS[way].snakes > 1 || apples) return null;
  return garden === undefined ? { way, board, edges, seed } : { way, board, edges, seed, garden };
}

/** How many points a player is ahead of a ghost that has made as many moves, or all that it has. */
export function leadOver(round: Round, ghost: Ghost): number {
  const scoreIn = ({ snakes }: Round): number => snakes[0].scoreboard.score;
  return scoreIn(round) - scoreIn(ghost.at(round.steps));
}

/** The best steering that there is for a lone snake on an open board, if there is any. */
function pilotFor({ way, board }: Setup): ((round: Round) => Direction | undefined) | null {
  if (WAYS[way].apples > 1) return (round) => rivalMove('hard', round, 0);
  if (!suitsAutopilots(board)) return null;
  const planner = createAutopilot('planner', board);
  return ({ snakes: [{ body, direction }], apples: [apple] }) =>
    apple && planner({ body, direction, apple });
}

/**
 * The planner's own game from a setup, which it plays only as far as it is asked. In a garden that
 * is the solution. It is null where there is no race, and on a board that autopilots cannot play.
 */
export function plannerGhost(wanted: Setup): Ghost | null {
  const setup = raceSetup({ setup: wanted });
  if (!setup) return null;
  if (setup.way === 'garden') {
    return createPlayback({ setup, moves: [gardenNamed(setup.garden).solution] });
  }
  const pilot = pilotFor(setup);
  if (!pilot) return null;

  const match = startMatch(setup);
  let previous = match.round();
  let past: Playback | undefined;
  function at(moves: number): Round {
    while (match.round().status === 'playing' && match.round().steps < moves) {
      previous = match.round();
      match.move(pilot?.(previous));
    }
    if (moves >= match.round().steps) return match.round();
    // A view asks for the move before the latest on every frame, and for older ones only rarely.
    if (moves === previous.steps) return previous;
    if (!past || past.moves[0].length < moves) past = createPlayback(match.record());
    return past.at(moves);
  }
  return { setup, at };
}
