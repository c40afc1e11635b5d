import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  BOT_LEVELS,
  canDeal,
  Card,
  checkDeck,
  completeDeck,
  dealTable,
  Deck,
  deckGenerator,
  deckOffers,
  fewerCards,
  generateSymbols,
  judgeClaim,
  largestDeck,
  MAX_PLAYERS,
  MAX_SYMBOLS_PER_CARD,
  MIN_SYMBOLS_PER_CARD,
  numberedCards,
  Pair,
  planClaim,
  planDeck,
  sharedSymbols,
  viewTable,
  WAYS,
} from '@sprout-arcade/dobble-core';
import {
  applyCommand,
  attendRoom,
  createRoom,
  joinRoom,
  makeRoomCode,
  readNickname,
  readRoom,
  readRoomCode,
  readRoomReply,
  readRoomRequest,
  readRoomView,
  rejoinRoom,
  ROOM_LIMITS,
  ROOM_VERSION,
  viewRoom,
  type RoomSettings,
} from '@sprout-arcade/dobble-core/room';
import { match } from '../support/match.js';

await test('cards, pairs and decks know whether they are valid', () => {
  const [first, second] = [new Card(['a', 'b']), new Card(['b', 'c'])];
  for (const each of [first, new Pair(first, second), new Deck([first, second])]) {
    assert.equal(each.isValid(), true);
    assert.match(each.toString(), /a.*b/);
  }
  assert.equal(new Card([1, 1]).isValid(), false);
  assert.equal(deckGenerator()().cards.length, 57);
  const own = deckGenerator(generateSymbols).generateSymbol(() => [7, 8, 9]);
  assert.deepEqual(new Set(own(2).cards.flatMap(({ symbols }) => symbols)), new Set([7, 8, 9]));
  assert.deepEqual([...deckGenerator().generateSymbol()(2)], ['S0', 'S1']);
});

await test('decks are planned, checked and completed', () => {
  assert.deepEqual([MIN_SYMBOLS_PER_CARD, MAX_SYMBOLS_PER_CARD], [2, 128]);
  match(planDeck(7), {
    symbolsPerCard: 7,
    cardCount: 31,
    completeCardCount: 43,
    shortfall: 'bruck-ryser',
  });
  match(deckOffers(7, 3).at(-1), {
    symbolsPerCard: 3,
    cardCount: 7,
    symbolCount: 7,
    fullCardCount: 7,
    symbolsLacking: 0,
  });
  assert.equal(largestDeck(13, 4).length, 13);
  const cards = numberedCards(3);
  assert.equal(fewerCards(cards, 4).length, 4);
  match(checkDeck(cards), { valid: true, problems: [] });
  match(checkDeck([['a'], ['b'], ['c']], { maxProblems: 1 }), {
    valid: false,
    problems: [{ code: 'no-match', cards: [0, 1], symbols: [] }],
    truncated: true,
  });
  const completion = completeDeck(cards.slice(1));
  assert.ok(completion.code === 'rebuilt');
  assert.deepEqual(new Set(completion.missing[0]), new Set(cards[0]));
});

await test('a table is dealt, and claims are judged', () => {
  assert.deepEqual(WAYS, ['harvest', 'compost', 'prickle', 'weeds', 'posy']);
  assert.deepEqual(BOT_LEVELS, ['gentle', 'keen', 'sharp']);
  assert.ok(WAYS.every((way) => canDeal(way, 57, MAX_PLAYERS)));
  const table = dealTable({ way: 'harvest', cards: numberedCards(4), players: 2, seed: 1n });
  const view = viewTable(table);
  const [{ card, pairings }] = view.seats;
  assert.ok(card && view.centre);
  const [symbol] = sharedSymbols(card.symbols, view.centre.symbols);
  const judged = judgeClaim(table, { seat: 0, ...pairings[0], symbol }, 0);
  assert.equal(judged.verdict, 'right');
  match(viewTable(judged.table).seats, [
    { score: 2, place: 1 },
    { score: 1, place: 2 },
  ]);
  match(planClaim(view, 1, 'sharp', 1n), { claim: { seat: 1, symbol: Number }, afterMs: Number });
});

await test('a room is made, joined, started, stored and shown', () => {
  const settings: RoomSettings = {
    way: 'harvest',
    symbolsPerCard: 3,
    maxCards: 7,
    symbols: { set: 'starter', count: 7 },
  };
  const code = makeRoomCode((count) => count - 1);
  assert.equal(readRoomCode(code.toLowerCase()), code);
  assert.equal(readRoomCode('bcdfgh'), 'BCDFGH');
  assert.equal(readNickname(' Ann '), 'Ann');
  match(ROOM_LIMITS, { players: 8, watchers: Number, countdownMs: Number });

  const host = joinRoom(
    createRoom(code, settings, 0),
    { key: 'a', nickname: 'Ann', role: 'player' },
    0,
  );
  assert.ok('room' in host);
  const guest = joinRoom(host.room, { key: 'b', nickname: 'Bo', role: 'player' }, 0);
  assert.ok('room' in guest);
  match(rejoinRoom(guest.room, 'a', 1), { id: host.id });
  const room = attendRoom(guest.room, [host.id, guest.id], 2);
  const occasion = { id: host.id, now: 3, newSeed: () => 1n };
  match(applyCommand(room, { type: 'start' }, { ...occasion, id: guest.id }), {
    refusal: 'not-host',
  });
  const started = applyCommand(room, { type: 'start' }, occasion);
  assert.ok('room' in started);

  match(readRoom(JSON.parse(JSON.stringify(started.room))), { code, gamesDealt: 1 });
  match(readRoomView(viewRoom(started.room, 5, 4)), {
    version: 1,
    code,
    revision: 5,
    now: 4,
    settings,
    game: { number: 1 },
  });
  match(readRoomRequest({ version: ROOM_VERSION, type: 'lock', isLocked: true }), {
    type: 'lock',
    isLocked: true,
  });
  match(readRoomReply({ verdict: 'late' }), { verdict: 'late' });
});
