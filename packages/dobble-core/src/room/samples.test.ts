import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readRoom, readRoomReply, readRoomRequest, readRoomView, viewRoom } from './index.js';

// The first release wrote these samples. Every later one must open them, so they never change.
const sample = (name: string): unknown =>
  JSON.parse(readFileSync(new URL(`../../samples/version-1.${name}`, import.meta.url), 'utf8'));

const { exchanges, view } = sample('messages.json') as {
  exchanges: { request: object; reply: object }[];
  view: { revision: number; now: number };
};

it('a stored room of version 1 shows the view that its players were last sent', () => {
  const room = readRoom(sample('room.json'))!;
  expect(viewRoom(room, view.revision, view.now)).toMatchObject(view);
});

it('a view of version 1 still gives the players, the words and the scores', () => {
  expect(readRoomView(view)).toMatchObject({
    isLocked: true,
    members: [{ nickname: 'Ada' }, { nickname: 'Zoë' }],
    settings: { symbols: { words: ['chat', 'chien', 'cœur', 'pomme', 'lune', 'arbre', '熊猫'] } },
    game: { table: { way: 'harvest', unowned: 4, seats: [{ score: 1 }, { score: 2 }] } },
  });
});

it('requests and replies of version 1 are read with all their fields', () => {
  const requests = exchanges.map(({ request }) => ({ version: 1, ...readRoomRequest(request) }));
  expect(requests).toMatchObject(exchanges.map(({ request }) => request));
  expect(exchanges.map(({ reply }) => readRoomReply(reply))).toMatchObject([
    { ticket: { id: 1 } },
    { ticket: { id: 2 } },
    {},
    {},
    { verdict: 'right' },
    { verdict: 'late' },
  ]);
});
