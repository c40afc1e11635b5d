import { describe, expect, it } from 'vitest';
import { openRoom } from '../testing/rooms.js';
import { rejoinRoom, ROOM_LIMITS, type Admission } from './index.js';
import { readNickname } from './names.js';

const { attendEveryMs, awayMs, hostGraceMs, forfeitMs, placeKeptMs, idleMs } = ROOM_LIMITS;
const names = (count: number) => Array.from({ length: count }, (_, index) => `Pupil ${index}`);

describe('joining', () => {
  it('a class of 40 fills the table and then the watchers’ places', () => {
    const room = openRoom(names(40));
    expect(room.view().members.filter(({ role }) => role === 'player')).toHaveLength(8);
    expect(room.join('Late')).toBe('room-full');
    expect(room.send(9, { type: 'role', role: 'player' })).toBe('no-place');
    room.send(2, { type: 'leave' });
    expect(room.join('Late', 'watcher')).toBe('no-place');
    expect(room.send(9, { type: 'role', role: 'player' })).toBeUndefined();
  });

  it.each([
    '',
    ' \t',
    '\u200b',
    'a'.repeat(21),
    'A\u0000',
    '\u200f',
    '🐸'.repeat(21),
    `a${'\u0301'.repeat(400)}`,
    '\ud83d',
  ])('the nickname %j is refused', (nickname) =>
    expect(openRoom([]).join(nickname)).toBe('bad-nickname'),
  );

  it.each(['🐸', '🇫🇷', '👍🏽', '👩‍👩‍👧‍👦', '𠮷', 'कि'])('twenty of %s are a nickname', (character) => {
    expect(readNickname(character.repeat(20))).toBe(character.repeat(20));
  });

  it.each(['\u200fنور', '\u202bنور\u202c', ' \u2067نور \u2069', '\u202eنور'])(
    'the nickname %j loses its direction marks',
    (typed) => expect(readNickname(typed)).toBe('نور'),
  );

  it.each(['ada', ' ADA ', 'A\u200bda', 'Ａｄａ'])('%j would pass for Ada', (nickname) => {
    expect(openRoom(['Ada']).join(nickname)).toBe('nickname-taken');
  });

  it('any other text is kept as it is', () => {
    const nicknames = ['<b>Ada</b>', '熊猫', '👩‍🚀', "'); drop table", '__proto__'];
    expect(
      openRoom(nicknames)
        .view()
        .members.map(({ nickname }) => nickname),
    ).toEqual(nicknames);
  });

  it('only a member’s own key gives back their place', () => {
    const { room } = openRoom(['Ada', 'Ben']);
    expect(rejoinRoom(room, 'key of Ben', 0)).toMatchObject({ id: 2 });
    expect(rejoinRoom(room, 'Ben', 0)).toEqual({ refusal: 'no-seat' });
  });

  it('coming back changes the room only once a heartbeat has been missed', () => {
    const { room } = openRoom(['Ada', 'Ben']);
    const backAt = (now: number) => (rejoinRoom(room, 'key of Ben', now) as Admission).room;
    expect(backAt(attendEveryMs - 1)).toBe(room);
    expect(backAt(attendEveryMs).members.map(({ seenAt }) => seenAt)).toEqual([0, attendEveryMs]);
  });

  it('someone who is removed stays out, under any name, until the host unlocks the room', () => {
    const room = openRoom(['Ada', 'Ben']);
    room.send(1, { type: 'remove', id: 2 });
    expect(rejoinRoom(room.room, 'key of Ben', 0)).toEqual({ refusal: 'removed' });
    expect(room.send(2, { type: 'role', role: 'watcher' })).toBe('no-seat');
    expect(room.join('Not Ben')).toBe('locked');
    room.send(1, { type: 'lock', isLocked: false });
    expect(room.join('Cy')).toBe(3);
  });
});

describe('absence', () => {
  it('the host’s role passes at once when they leave, to someone who is there', () => {
    const room = openRoom(['Ada', 'Ben', 'Cy']);
    room.wait(awayMs, [1, 3]);
    room.send(1, { type: 'leave' });
    expect(room.view().hostId).toBe(3);
  });

  it('a host who vanishes keeps the role for the grace, and no longer', () => {
    const room = openRoom(['Ada', 'Ben']);
    room.wait(hostGraceMs - 1, [2]);
    expect(room.view()).toMatchObject({ hostId: 1, members: [{ isPresent: false }, {}] });
    room.wait(1, [2]);
    expect(room.view().hostId).toBe(2);
  });

  it('time in which nobody could connect counts against nobody', () => {
    const room = openRoom(['Ada', 'Ben'], { way: 'prickle' });
    room.start();
    const { game } = room.room;
    room.now += 2 * placeKeptMs;
    room.wait(hostGraceMs - 1, [2]);
    expect(room.room).toMatchObject({ hostId: 1, game, members: { length: 2 } });
  });

  it('two who vanish cannot stall a game of passing cards on', () => {
    const room = openRoom(['Ada', 'Ben', 'Cy', 'Di'], { way: 'prickle' });
    const playOn = () => {
      for (let turn = 0; turn < 40; turn++) {
        const claim = room.claimFor(turn % 2);
        if (claim) room.send(1 + (turn % 2), claim);
      }
      return room.view().game?.table.isOver;
    };
    room.start();
    expect(playOn()).toBe(false);
    room.wait(forfeitMs, [1, 2]);
    expect(playOn()).toBe(true);
  });

  it('in other ways a player’s cards wait for as long as the game lasts', () => {
    const room = openRoom(['Ada', 'Ben']);
    room.start();
    room.wait(placeKeptMs, [1]);
    expect(room.view().game?.table.seats[1]).toMatchObject({ hasLeft: false, score: 1 });
    room.send(1, { type: 'lobby' });
    room.wait(1, [1]);
    expect(room.view().members).toHaveLength(1);
  });

  it('only doing something keeps a room open, and it closes behind the last to leave', () => {
    const room = openRoom(['Ada']);
    room.wait(10_000, [1]);
    expect(room.room.expiresAt).toBe(idleMs);
    room.send(1, { type: 'lock', isLocked: true });
    expect(room.room.expiresAt).toBe(10_000 + idleMs);
    room.send(1, { type: 'leave' });
    expect(room.room.expiresAt).toBe(room.now);
  });
});
