import { plannerGhost, raceSetup, type Playback } from '@sprout-arcade/snake-core/ways';
import { ghostFor } from '../storage/bests.js';
import { readGame } from '../storage/replay-file.js';
import type { SnakeSetup } from './setup.js';
import type { Race, ShownGame, SnakeScene, SnakeState } from './state.js';

/** A race against a recorded game, or null if that is a duel or has no seed. */
export function raceAgainst(against: Race['against'], ghost: Playback): Race | null {
  return raceSetup(ghost) && { against, ghost, end: ghost.at(Infinity) };
}

/** A race against the planner on a setup's seed, or against the player's best on its lawn. */
export function raceFor(
  against: 'best' | 'planner',
  setup: SnakeSetup,
  { bests }: SnakeState,
): Race | null {
  if (against === 'best') {
    const reading = readGame(ghostFor(bests, setup)?.replay ?? '');
    return reading.ok ? raceAgainst(against, reading.playback) : null;
  }
  const ghost = plannerGhost(setup);
  // On a lawn the whole game would take seconds to plan.
  return ghost && { against, ghost, end: setup.garden === undefined ? null : ghost.at(Infinity) };
}

/** The ghost's part of a scene. It is worked out again only when the player has moved. */
export function ghostIn(scene: SnakeScene, shown: ShownGame): ShownGame['ghost'] {
  const { race, ghost } = shown;
  if (!race) return null;
  if (ghost && scene.round === shown.round && scene.previous === shown.previous) return ghost;
  const previous = race.ghost.at(scene.previous.steps);
  const round = race.ghost.at(scene.round.steps);
  return { round, previous: previous.steps === round.steps ? round : previous };
}
