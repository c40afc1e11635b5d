import { lengthOf, type SnakeIntent, type SnakeState } from './state.js';

/** The move of a replay that a skip lands on. */
export function skipTarget(
  state: SnakeState,
  { unit, by }: Extract<SnakeIntent, { type: 'skip' }>,
): number {
  const { meals, round } = state;
  const { steps } = round;
  const end = by < 0 ? 0 : lengthOf(state);
  if (unit === 'game') return end;
  if (unit === 'move') return steps + by;
  const meal = by < 0 ? meals.findLast((move) => move < steps) : meals.find((move) => move > steps);
  return meal ?? end;
}
