import { SPELLINGS } from '@sprout-arcade/lessons/testing';
import { createTestHost } from '@sprout-arcade/play/testing';
import { createCall } from '@sprout-arcade/protocol/lessons';
import { start } from '@sprout-arcade/server/testing';
import { expect, it } from 'vitest';
import { lessonServer } from '../../control/server.js';
import { openLibrary } from '../storage/library.js';
import { keyIn, openServerAccess } from './server-access.js';

const KEY = 'the-key-of-this-server';
const AWAY = createCall(() => Promise.reject(new Error('no network')));

async function setUp() {
  const { address } = await start({ lessons: { teacherKey: KEY } });
  const { call } = lessonServer(`http://127.0.0.1:${address.port}`);
  return function device(library = openLibrary(createTestHost())) {
    return { library, access: openServerAccess(call, library) };
  };
}

it('asks for the key, takes it from a pasted address, and does not give it up for a wrong one', async () => {
  const { access } = (await setUp())();
  await access.refresh();
  expect(access.getState().status).toBe('needs-key');
  expect(await access.takeKey('wrong')).toEqual({ refusal: 'needs-key' });
  expect(await access.takeKey(keyIn(` http://laptop:4000/lessons#key=${KEY}\n`))).toEqual({});
  expect(await access.takeKey(KEY.slice(0, -2))).toEqual({ refusal: 'needs-key' });
  expect(access.getState().status).toBe('ready');
});

it('keeps a key that came while the server was away', async () => {
  const library = openLibrary(createTestHost());
  const away = openServerAccess(AWAY, library);
  await away.takeKey(KEY);
  await away.refresh();
  expect(away.getState().status).toBe('absent');
  const { access } = (await setUp())(library);
  await access.refresh();
  expect(access.getState().status).toBe('ready');
});

it('a secret opens a lesson on another device, and one that was cut short replaces nothing', async () => {
  const device = await setUp();
  const [laptop, phone] = [device(), device()];
  await laptop.access.takeKey(KEY);
  const { code } = (await laptop.access.create({ activity: SPELLINGS })) as { code: string };
  const { secret } = laptop.library.passes.getState().get(code)!;

  await phone.access.takeSecret(code, secret.slice(1));
  expect(phone.library.passes.getState().size).toBe(0);
  await phone.access.takeSecret(code, secret);
  await phone.access.takeSecret(code, secret.slice(1));
  expect(phone.library.passes.getState().get(code)).toMatchObject({ secret, title: 'Week 3' });
});
