import { readFileSync } from 'node:fs';
import { Direction } from '@sprout-arcade/snake-core';
import { GARDENS, readReplay, WAYS } from '@sprout-arcade/snake-core/ways';
import { describe, expect, it } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import { openSnake, t } from '../../testing/snake.js';
import {
  choicesOf,
  figuresOf,
  menuOf,
  noteOf,
  overlayOf,
  readGame,
  replayChoices,
  screenOf,
} from '../index.js';
import { bestsFormat, starsIn } from '../storage/bests.js';
import type { WayChoice } from './setup.js';

type Snake = ReturnType<typeof openSnake>;

const FIRST = GARDENS[0]!;
const keysOf = (moves: string) => Array.from(moves, (move) => 'awds'['LURD'.indexOf(move)]!);
const goals = ({ state }: Snake) =>
  Object.fromEntries(figuresOf(state(), t).goals.map(({ label, value }) => [label, value]));

function begin(choice: WayChoice, snake = openSnake(), ghost?: 'best' | 'planner') {
  snake.send({ type: 'start', mode: 'manual', choice, ghost });
  return snake;
}

function puzzle(garden: string = FIRST.id, host = createTestHost()) {
  return begin({ way: 'garden', garden }, openSnake({ puzzle: true }, host));
}

function lost(snake = openSnake({ size: '10×10' })) {
  snake.press('x');
  snake.steerUntil(({ body }) => body.length === 5);
  snake.finish();
  return snake;
}

describe('a garden', () => {
  it.each(GARDENS)(
    '$id is cleared by keys, a move at a time, for three stars',
    ({ id, solution }) => {
      const snake = puzzle(id);
      snake.press(...keysOf(solution));
      expect(screenOf(snake.state(), t)).toMatchObject({ heading: 'Garden Cleared!', stars: 3 });
      expect(starsIn(openSnake({}, snake.host).state().bests, id)).toBe(3);
    },
  );

  it('waits for the first turn, runs by the clock, and leads to the next', () => {
    const snake = begin({ way: 'garden', garden: FIRST.id });
    snake.tick(5);
    expect(snake.game().steps).toBe(0);
    for (const key of keysOf(FIRST.solution)) {
      snake.press(key);
      snake.tick();
    }
    expect(snake.state()).toMatchObject({ phase: 'over', isRecord: true, scores: [] });
    snake.press('n');
    expect(snake.state()).toMatchObject({ phase: 'ready', setup: { garden: GARDENS[1]!.id } });
  });

  it('sets off straight on, though a turn follows before the first move', () => {
    const snake = begin({ way: 'garden', garden: FIRST.id });
    const { x, y } = snake.game().body[0];
    snake.press('d', 'd', 'w');
    snake.tick(2);
    expect(snake.game().body[0]).toEqual({ x: x + 1, y: y - 1 });
  });

  it('as a puzzle says what is around, refuses a blocked move, and undoes even the last', () => {
    const snake = puzzle();
    expect(snake.say()).toMatch(
      /Move 0\. You are in column \d.* Up: grass\..* The red apple is in/,
    );
    snake.press('a');
    snake.tick(5);
    expect([snake.game().steps, snake.sounds]).toEqual([0, ['stopped']]);
    expect(snake.say()).toMatch(/^Left is blocked\./);
    snake.press(...keysOf(FIRST.solution), 'u');
    expect(snake.state()).toMatchObject({ phase: 'ready', round: { steps: FIRST.par - 1 } });
  });

  it('that becomes a puzzle midway forgets the turns that were waiting', () => {
    const snake = begin({ way: 'garden', garden: FIRST.id });
    snake.press('w');
    snake.send({ type: 'choose', changes: { puzzle: true } });
    snake.press('p', 's');
    expect(snake.game()).toMatchObject({ steps: 1, direction: Direction.DOWN });
  });

  it('keeps its fewest moves, whichever tab or backup has them', () => {
    const host = createTestHost();
    const [one, other, elsewhere] = [puzzle(FIRST.id, host), puzzle(FIRST.id, host), puzzle()];
    const roundabout = keysOf(`RULDR${FIRST.solution.slice(1)}`);
    one.press(...keysOf(FIRST.solution));
    other.press(...roundabout);
    elsewhere.press(...roundabout);
    expect(other.state()).toMatchObject({
      phase: 'over',
      isRecord: false,
      bests: [{ steps: FIRST.par }],
    });
    const [better, worse] = [one.state().bests, elsewhere.state().bests];
    const { merge } = bestsFormat();
    expect([merge(better, worse), merge(worse, better), worse]).toMatchObject([
      better,
      better,
      [{ steps: FIRST.par + 4 }],
    ]);
  });
});

describe('the other ways', () => {
  it('an orchard counts its moves down, sounds ageing, and keeps its score apart', () => {
    const snake = begin({ way: 'orchard' });
    snake.steerUntil(({ steps }) => steps === 3);
    expect(goals(snake)['Moves left']).toBe(String(WAYS.orchard.moveLimit! - 3));
    snake.steerUntil(({ steps, colours }) => steps > 15 && colours.length > 0);
    snake.press('p');
    expect(snake.sounds).toContain('aged');
    expect(snake.state()).toMatchObject({ scores: [], bests: [{ way: 'orchard' }] });
  });

  it('a peaceful snake stops once at the hedge, and a blocked turn does not swallow the next', () => {
    const snake = begin({ way: 'peaceful' });
    snake.tick(10);
    snake.press('w');
    snake.tick(12);
    expect(snake.sounds.filter((sound) => sound === 'stopped')).toHaveLength(2);
    snake.press('a', 'd');
    snake.tick(2);
    expect(snake.game()).toMatchObject({ status: 'playing', body: { 0: { x: 1, y: 0 } } });
  });

  it('two people have a set of keys each, and against a rival both sets are the player’s', () => {
    const [two, alone] = [begin({ way: 'duel' }), begin({ way: 'duel', rival: 'easy' })];
    two.press('w', 'ArrowDown');
    alone.press('ArrowDown');
    for (const { tick } of [two, alone]) tick();
    expect(two.game().snakes).toMatchObject([
      { direction: Direction.UP },
      { direction: Direction.DOWN },
    ]);
    expect(alone.game().direction).toBe(Direction.DOWN);
    alone.finish();
    expect(alone.say()).toMatch(/^Rival wins – You \d+ – \d+ Rival\. The blue snake crashed\.$/);
    alone.press('x');
    expect(alone.state()).toMatchObject({ setup: { rival: 'easy' }, bests: [] });
  });
});

describe('a ghost', () => {
  it('and the stars stored at version 1 still open', () => {
    const host = createTestHost();
    const sample = new URL('../../../samples/version-1.bests.json', import.meta.url);
    host.storage.write('snake-bests.json', readFileSync(sample, 'utf8'));
    const snake = begin({ way: 'standard' }, openSnake({}, host), 'best');
    expect(starsIn(snake.state().bests, 'first-steps')).toBe(3);
    expect(snake.state().race?.end?.snakes[0].body).toHaveLength(5);
  });

  it('of the player’s best is offered once there is one, and replays it on its seed', () => {
    const offer = ({ state }: Snake) => menuOf('race', state(), t, 0).items[0]!.intent;
    expect(offer(openSnake())).toBeNull();
    const played = lost();
    const snake = openSnake({}, played.host);
    snake.send(offer(snake)!);
    snake.tick(9);
    snake.steerUntil(({ body }) => body.length === 5);
    expect(snake.state().ghost!.round.snakes).toEqual(snake.game().snakes);
    expect([goals(snake).Lead, goals(snake)['To beat']]).toEqual([
      '+0',
      String(played.game().scoreboard.score),
    ]);
  });

  it('is offered under the lawn’s name, since a best on another lawn does not count', () => {
    const { title, items } = menuOf('race', openSnake({ size: '6×6' }, lost().host).state(), t, 0);
    expect([title, items[0]!.intent]).toEqual(['Race a ghost · 6×6 · Hedges', null]);
  });

  it('of the planner takes the lead from a snake that eats nothing', () => {
    const snake = begin({ way: 'peaceful' }, openSnake({ edges: 'wrap' }), 'planner');
    snake.tick(60);
    const behind =
      snake.state().ghost!.round.snakes[0].scoreboard.score - snake.game().scoreboard.score;
    expect(goals(snake).Lead).toBe(`−${behind}`);
  });

  it('comes from a friend’s link, whose score is worked out, even if mail has broken its line', () => {
    const played = lost();
    played.press('j');
    const { link, setup } = played.state();
    const friend = openSnake();
    friend.openLink(readGame(`https://example.org/snake${link.slice(0, 20)}\n${link.slice(20)}`));
    expect(friend.say()).toContain(`${played.game().scoreboard.score} points. Verified`);
    friend.press('b');
    expect(friend.state()).toMatchObject({
      phase: 'countdown',
      setup: { seed: setup.seed, board: { cols: 10 } },
    });
    friend.openLink(readGame(link.slice(0, -3)));
    expect(friend.state().problem).toEqual({ code: 'cut-short' });
  });

  it.each([{ seed: undefined }, { seed: 12345 }])('is never an unverified file: %j', (changes) => {
    const played = lost();
    played.press('k');
    const text = JSON.stringify({ ...(JSON.parse(played.files[0]!.text) as object), ...changes });
    played.openReplay(readReplay(text));
    expect(noteOf(played.state(), t)).toMatch(/^Unverified/);
    expect(played.takes('b')).toBe(false);
    played.press('j');
    expect(played.state().problem).toEqual({ code: 'no-link' });
  });
});

it('a lost game shows its way out, and taking over from there is not scored', () => {
  const snake = lost();
  const { scores, bests, round } = snake.state();
  expect(choicesOf(snake.state()).main.map(({ label }) => label)).toContain('action.learn');
  snake.press('i');
  expect(snake.game().steps).toBe(round.steps - 1);
  const { route } = overlayOf(snake.state());
  const moves = snake.state().escape!.route;
  snake.press('t');
  expect(replayChoices(snake.state())).toEqual([]);
  for (const direction of moves) {
    snake.send({ type: 'turn', direction });
    snake.tick();
  }
  expect(snake.game().body[0]).toEqual(route.at(-1));
  expect(snake.game().scoreboard.score).toBeGreaterThan(round.snakes[0].scoreboard.score);
  snake.finish();
  expect(snake.state()).toMatchObject({ scores, bests, isRecord: false });
  expect(snake.say()).toContain('not scored');
});
