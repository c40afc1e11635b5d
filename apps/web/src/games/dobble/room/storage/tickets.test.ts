import { readFileSync } from 'node:fs';
import { createTestHost, storeBackup } from '@sprout-arcade/play/testing';
import { expect, it } from 'vitest';
import { openTickets } from './tickets.js';

const SAMPLE = '../../../../../../../packages/play/samples/version-1.backup.json';

it('a nickname and a place in a room of version 1 still hold', () => {
  const host = createTestHost();
  storeBackup(host.storage, readFileSync(new URL(SAMPLE, import.meta.url), 'utf8'));
  const tickets = openTickets(host);
  expect(tickets.nickname()).toBe('Zoë');
  expect(tickets.find('BCDFGH')).toEqual({ code: 'BCDFGH', id: 2, token: 'sample-token' });
  expect(host.problems).toEqual([]);
});

it('the way back to a seat is offered for an hour, and a host’s lists outlast the seat', () => {
  let now = 0;
  const tickets = openTickets({ ...createTestHost(), now: () => now });
  const ticket = { code: 'BCDFGH', id: 1, token: 'secret' };
  tickets.keepLists({ words: [['chat']] });
  tickets.keep(ticket, 'Ada');
  tickets.visit(ticket.code);
  expect(tickets.lastRoom()).toBe('BCDFGH');
  now = 3_600_000;
  expect(tickets.lastRoom()).toBeNull();
  tickets.visit(ticket.code);
  tickets.forget(ticket);
  expect([tickets.lastRoom(), tickets.lists()]).toEqual([null, { words: [['chat']] }]);
});
