import { expect, it } from 'vitest';
import { pathOf } from './http.js';
import { readRoomRequest, roomMessage } from './rooms.js';
import { gameRoute, MAX_GAME_ID } from './wordle.js';

it('a route’s path holds its parameters', () => {
  expect(pathOf(gameRoute, { user_id: MAX_GAME_ID })).toBe('/api/v1/games/4294967295');
});

it('the server reads a room’s message as the request that the client made', () => {
  const request = { type: 'lock', isLocked: true } as const;
  expect(roomMessage(request)).toEqual({ version: 1, type: 'lock', isLocked: true });
  expect(readRoomRequest(roomMessage(request))).toEqual(request);
});
