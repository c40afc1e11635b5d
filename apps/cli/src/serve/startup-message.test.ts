import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { expect, it } from 'vitest';
import { addressesOf } from './addresses.js';
import { startupMessage } from './startup-message.js';

const adapter = (address: string, internal = false) =>
  [{ address, internal, family: 'IPv4' }] as NetworkInterfaceInfo[];

const LAPTOP = {
  lo: adapter('127.0.0.1', true),
  docker0: adapter('172.17.0.1'),
  eth0: adapter('169.254.3.4'),
  wlan0: adapter('192.168.1.23'),
};

function greet(address: string, adapters: Partial<typeof LAPTOP>, answerCount?: number) {
  const addresses = addressesOf({ address, port: 4000, family: 'IPv4' }, adapters);
  return startupMessage({
    ...addresses,
    teacherPage: '/lessons#key=k',
    answerCount,
    store: 'a file',
    hasColour: false,
  });
}

it('on every network, it hands out the Wi-Fi address of the teacher’s game, and its code', () => {
  const link = 'http://192.168.1.23:4000/wordle?mode=class';
  const text = greet('0.0.0.0', LAPTOP, 20);
  const code = renderUnicodeCompact(link, { border: 2 }).replace(/^/gm, '  ');
  expect(text).toContain(`show the code:\n\n  ${link}\n\n${code}\n`);
  expect(text).toContain('try http://172.17.0.1:4000/wordle?mode=class');
  expect(text).not.toMatch(/169\.254|--host/);
});

it.each([
  ['::1', LAPTOP, /at http:\/\/\[::1\]:4000\n.*add --host/],
  ['10.0.0.5', LAPTOP, /show the code:\n\n {2}http:\/\/10\.0\.0\.5:4000\n/],
  ['0.0.0.0', { lo: LAPTOP.lo }, /on no network/],
])('at %s it says who can join', (address, adapters, expected) => {
  expect(greet(address, adapters)).toMatch(expected);
});

it('gives the teacher’s page for this computer and for another, and leaves its key out of the code', () => {
  const text = greet('0.0.0.0', LAPTOP);
  const code = renderUnicodeCompact('http://192.168.1.23:4000', { border: 2 }).replace(/^/gm, '  ');
  expect(text).toContain(code);
  expect(text).toContain(
    'pupils:\n\n  http://127.0.0.1:4000/lessons#key=k\n  http://192.168.1.23:4000/lessons#key=k (',
  );
});
