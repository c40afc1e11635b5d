import { expect, it } from 'vitest';
import { homeworkLink } from '../../addresses.js';
import { homeworkAddress, readAddress } from './homework-address.js';

it.each([
  'school.example/arcade',
  ' https://school.example/arcade/ ',
  'https://school.example/arcade/index.html',
  'https://school.example/arcade/lessons/?list=a#key=b',
])('%j makes links to the copy under /arcade', (typed) => {
  expect(homeworkLink(readAddress(typed)!, '1x')).toBe('https://school.example/arcade/homework#1x');
});

it.each(['our school', 'javascript:alert(1)', 'file:///arcade/', 'me@school.example'])(
  '%j is no address',
  (typed) => expect(readAddress(typed)).toBeNull(),
);

const [LOCAL, NETWORK] = ['http://127.0.0.1:4000/', 'http://laptop.test:4000/'];
const [MINE, HOSTS] = ['https://mine.example/', 'https://hosts.example/'];

it.each([
  [MINE, LOCAL, { homeworkUrl: HOSTS }, MINE, 'anywhere'],
  ['', LOCAL, { homeworkUrl: HOSTS }, HOSTS, 'anywhere'],
  ['', LOCAL, { networkUrl: NETWORK }, NETWORK, 'server'],
  ['', LOCAL, {}, LOCAL, 'computer'],
  ['', MINE, { status: 'absent' }, MINE, 'anywhere'],
  ['', NETWORK, { status: 'absent' }, NETWORK, 'server'],
] as const)('with %j chosen, at %s, and %j, links use %s', (chosen, here, said, address, reach) => {
  const offer = { status: 'ready', homeworkUrl: null, networkUrl: null, ...said } as const;
  expect(homeworkAddress(chosen, here, offer)).toEqual({ address, reach });
});
