import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import {
  appleColour,
  Direction,
  MOVES_PER_COLOUR,
  neighbour,
  steer,
  type Point,
} from '@sprout-arcade/snake-core';
import {
  isCutOff,
  isGateOpen,
  lookAhead,
  tileAt,
  type Round,
} from '@sprout-arcade/snake-core/ways';
import { countdownNumber } from '../control/countdown.js';
import { isPuzzle, type SnakeState } from '../control/state.js';
import { screenOf } from './cards.js';
import { noteOf, statusOf } from './wording.js';

const placeOf = ({ x, y }: Point): Record<'column' | 'row', number> => ({
  column: x + 1,
  row: y + 1,
});

/** What lies on a cell, in a few words. */
export function describeCell(round: Round, cell: Point, t: SnakeTranslate): string {
  const isHere = ({ x, y }: Point): boolean => x === cell.x && y === cell.y;
  const segment = round.snakes[0].body.findIndex(isHere);
  const tile = tileAt(round, cell);
  const things = [
    ...(round.apples.some(isHere) ? [t('cell.apple')] : []),
    ...(segment < 0 ? [] : [t(segment === 0 ? 'cell.head' : 'cell.body')]),
  ];
  if (tile?.kind === 'hedge') things.push(t('cell.hedge'));
  if (tile?.kind === 'portal') things.push(t('cell.portal', placeOf(tile.twin)));
  if (tile?.kind === 'one-way')
    things.push(t('cell.one-way', { way: t(`direction.${tile.direction}`) }));
  if (tile?.kind === 'gate') {
    const colour = t(`colour.${tile.colour}`);
    things.push(t(isGateOpen(round, tile.colour) ? 'cell.open' : 'cell.shut', { colour }));
  }
  return things.join(', ') || t('cell.grass');
}

/** What each move would meet, but for the one straight back. */
function surroundings(round: Round, t: SnakeTranslate): string[] {
  const [snake] = round.snakes;
  return Object.values(Direction)
    .filter((direction) => steer(snake, direction) === direction)
    .map((direction) => {
      const { obstacle } = lookAhead(round, direction);
      const beside = neighbour(snake.body[0], direction);
      const what = obstacle === 'wall' ? t('cell.hedge') : describeCell(round, beside, t);
      return t(obstacle ? 'say.blocked' : 'say.free', { way: t(`direction.${direction}`), what });
    });
}

function applesText({ apples }: Round, t: SnakeTranslate): string[] {
  return apples.flatMap((apple) => {
    const colour = appleColour(apple);
    const where = t('say.apple', { ...placeOf(apple), colour: t(`colour.${colour}`) });
    const count = MOVES_PER_COLOUR - (apple.lifeTime % MOVES_PER_COLOUR);
    return colour === 'yellow' ? [where] : [where, t('say.changes', { count })];
  });
}

/** All that is needed to choose a puzzle's next move, with what the last one did first. */
function puzzleText(state: SnakeState, t: SnakeTranslate): string {
  const { round, flashes, flashedAt } = state;
  const events = (flashedAt === round.steps ? flashes : []).flatMap((event) => {
    if (event.type === 'ate') return [t('say.ate')];
    return event.type === 'stopped'
      ? [t('say.stopped', { way: t(`direction.${event.direction}`) })]
      : [];
  });
  const opening = round.steps === 0 ? [`${statusOf(state, t).title}.`, noteOf(state, t)] : [];
  const head = t('say.head', { steps: round.steps, ...placeOf(round.snakes[0].body[0]) });
  const first = events.length > 0 ? events : opening;
  const warning = isCutOff(round) ? [t('status.cutOff')] : [];
  return [...first, ...warning, head, ...surroundings(round, t), ...applesText(round, t)].join(' ');
}

/** What a screen reader should say. It changes with each apple that a person eats, or each move of a puzzle. */
export function announcementOf(state: SnakeState, t: SnakeTranslate): string {
  const { mode, phase, round, escape } = state;
  const screen = screenOf(state, t);
  if (screen?.points) {
    const stars = screen.stars === undefined ? [] : [t('result.stars', { count: screen.stars })];
    return [t('say.result', { ...screen }), ...stars, screen.record ?? ''].join(' ').trim();
  }
  if (screen)
    return round.status === 'playing' ? screen.heading : `${screen.heading}. ${screen.body}`;
  if (phase === 'countdown') return String(countdownNumber(state));
  if (isPuzzle(state)) return puzzleText(state, t);
  if (phase !== 'playing') {
    const { title, progress } = statusOf(state, t);
    const note = phase === 'ready' || escape ? noteOf(state, t) : null;
    const prompt = phase === 'ready' ? t('status.ready') : null;
    return [`${title}. ${progress}.`, note, prompt].filter(Boolean).join(' ');
  }
  const [apple] = round.apples;
  if (mode !== 'manual' || !apple) return t(mode === 'replay' ? 'say.replay' : 'say.automatic');
  const score = round.snakes.map(({ scoreboard }) => scoreboard.score).join(' – ');
  return t('say.manual', { score, ...placeOf(apple) });
}
