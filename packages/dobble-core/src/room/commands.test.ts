import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openRoom, SETTINGS } from '../testing/rooms.js';
import { WAYS } from '../ways/table.js';
import { readRoom, readRoomView, ROOM_LIMITS, type Command } from './index.js';

const HOST_COMMANDS: Command[] = [
  { type: 'start' },
  { type: 'lobby' },
  { type: 'lock', isLocked: true },
  { type: 'remove', id: 1 },
  { type: 'configure', settings: SETTINGS },
];

it.each(HOST_COMMANDS)('only the host may $type', (command) => {
  expect(openRoom(['Ada', 'Ben']).send(2, command)).toBe('not-host');
});

it('a game needs two players who are there, and cards enough for them', () => {
  const room = openRoom(['Ada', 'Ben']);
  room.join('Cy', 'watcher');
  room.wait(ROOM_LIMITS.awayMs, [1, 3]);
  expect(room.send(1, { type: 'start' })).toBe('too-few-players');
  const crowded = openRoom(['Ada', 'Ben', 'Cy', 'Di'], { symbolsPerCard: 3 });
  expect(crowded.send(1, { type: 'start' })).toBe('too-few-cards');
});

it('no card is shown, and no claim counts, until the countdown ends', () => {
  const room = openRoom(['Ada', 'Ben']);
  const twin = openRoom(['Ada', 'Ben']);
  twin.start();
  room.send(1, { type: 'start' });
  room.wait(ROOM_LIMITS.countdownMs - 1, [1, 2]);
  expect(JSON.stringify(room.view().game)).not.toContain('symbols');
  expect(room.send(1, twin.claimFor(0)!)).toBe('late');
  room.now++;
  expect(room.send(1, twin.claimFor(0)!)).toBe('right');
});

it('of two claims on one card the second is late, and costs nothing', () => {
  const room = openRoom(['Ada', 'Ben']);
  room.start();
  const second = room.claimFor(1)!;
  room.send(1, room.claimFor(0)!);
  const before = room.room;
  expect(room.send(2, second)).toBe('late');
  expect(room.room).toBe(before);
});

it('a wrong claim locks its player out, on the room’s own clock', () => {
  const room = openRoom(['Ada', 'Ben']);
  room.start();
  const claim = room.claimFor(0)!;
  expect([room.send(1, { ...claim, symbol: -1 }), room.send(1, claim)]).toEqual([
    'wrong',
    'locked',
  ]);
  room.now = room.view().game!.table.seats[0]!.lockedUntil;
  expect(room.send(1, claim)).toBe('right');
});

it('a claim counts only from its own seat, and in its own game', () => {
  const room = openRoom(['Ada', 'Ben']);
  room.join('Cy', 'watcher');
  room.start();
  const claim = room.claimFor(0)!;
  expect([room.send(2, claim), room.send(3, claim)]).toEqual(['late', 'late']);
  room.send(1, { type: 'lobby' });
  room.start();
  expect(room.claimFor(0)).toEqual({ ...claim, game: 2 });
  expect(room.send(1, claim)).toBe('late');
});

it('whatever members do, cards are conserved, there is a host, and views hold no secret', () => {
  const acts = ['claim', 'claim', 'claim', 'start', 'join', 'leave', 'remove', 'wait'] as const;
  const steps = fc.array(fc.tuple(fc.constantFrom(...acts), fc.integer({ min: 1, max: 5 })), {
    minLength: 20,
    maxLength: 50,
  });
  const check = fc.property(fc.constantFrom(...WAYS), steps, (way, script) => {
    const room = openRoom(['Ada', 'Ben', 'Cy', 'Di'], { way });
    room.start();
    for (const [act, id] of script) {
      const claim = room.claimFor(room.room.game!.players.findIndex((one) => one.id === id));
      if (act === 'join') room.join(`Guest ${room.room.nextId}`);
      else if (act === 'wait') room.wait(id * 10_000, [1, id]);
      else if (act === 'remove') room.send(room.room.hostId, { type: act, id });
      else if (act !== 'claim') room.send(id, { type: act });
      else if (claim) room.send(id, claim);

      const { members, hostId, game } = room.room;
      const { stock, centre, ring, seats, cards } = game!.table;
      const held = seats.flatMap(({ pile, kept }) => [...pile, ...kept]);
      const all = [...stock, ...centre, ...ring.filter((card) => card !== null), ...held];
      expect(all.toSorted((a, b) => a - b)).toEqual([...cards.keys()]);
      expect(members.length === 0 || members.some((member) => member.id === hostId)).toBe(true);

      const sent = JSON.stringify(room.view());
      const faceUp = [centre.at(-1), ...ring, ...seats.map(({ pile }) => pile.at(-1))];
      const shown = [...cards.keys()].filter((card) => sent.includes(JSON.stringify(cards[card])));
      expect(faceUp).toEqual(expect.arrayContaining(shown));
      expect(sent).not.toContain('key of');
    }
    expect(readRoom(JSON.parse(JSON.stringify(room.room)))).toEqual(room.room);
    expect(readRoomView(JSON.parse(JSON.stringify(room.view())))).toEqual(room.view());
  });
  fc.assert(check, { numRuns: sweep(10, 50) });
});
