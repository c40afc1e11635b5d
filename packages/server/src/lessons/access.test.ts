import { SPELLINGS } from '@sprout-arcade/lessons/testing';
import { createRoute, hostRoute } from '@sprout-arcade/protocol/lessons';
import { describe, expect, it } from 'vitest';
import { callerOf, lessonAt, watcherOf } from '../testing/lessons.js';
import { start } from '../testing/start.js';
import { STORES } from '../testing/stores.js';

type Server = Awaited<ReturnType<typeof start>>;

/** A lesson with one pupil, and the token of everyone who might come to it. */
async function peopleAt(server: Server) {
  const [lesson, other] = [await lessonAt(server), await lessonAt(server)];
  const ada = await lesson.join('Ada');
  const tokens = {
    teacher: lesson.pass.token,
    pupil: ada.pass.token,
    'another teacher': other.pass.token,
    'another lesson’s pupil': (await other.join('Ada')).pass.token,
    'the key’s holder': server.teacherKey,
    'the join code': lesson.code,
    'a personal code': ada.first.personalCode!,
    nobody: '',
  };
  return { lesson, tokens: Object.entries(tokens) };
}

const LESSON = '/api/v1/lessons/{code}';
const command = (body: object) => ['POST', `${LESSON}/commands`, 'teacher', body] as const;

/** Each request that needs a token, and the only person whose token will do. */
const GUARDED = [
  ['POST', '/api/v1/lessons', 'the key’s holder', { activity: SPELLINGS }],
  ['GET', `${LESSON}/play`, 'pupil', undefined],
  ['POST', `${LESSON}/attempts`, 'pupil', { step: 0, move: { type: 'show' } }],
  ['GET', LESSON, 'teacher', undefined],
  ['POST', `${LESSON}/receipts`, 'teacher', { pile: '' }],
  command({ type: 'start' }),
  command({ type: 'close' }),
  command({ type: 'open' }),
  command({ type: 'hide-names', hidesNames: true }),
  command({ type: 'rename', id: 1, name: 'Eve' }),
  command({ type: 'remove', id: 1 }),
  ['DELETE', LESSON, 'teacher', undefined],
] as const;

describe.each(STORES)('on $name', ({ empty }) => {
  it('each request is refused to all but one person, and then changes nothing', async () => {
    const server = await start({ database: await empty() });
    const { lesson, tokens } = await peopleAt(server);
    for (const [method, path, allowed, body] of GUARDED) {
      const send = (token: string, code = lesson.code) =>
        fetch(server.url + path.replace('{code}', code), {
          method,
          headers: token ? { authorization: `Bearer ${token}` } : {},
          body: JSON.stringify(body),
        });
      const before = await lesson.results();
      // The answer does not even say whether the lesson exists.
      const atWrongCode = await (await send('', 'BBBBBB')).json();
      for (const [who, token] of tokens.filter(([who]) => who !== allowed)) {
        const reply = await send(token);
        expect([path, who, reply.status, await reply.json()]).toEqual([
          path,
          who,
          403,
          atWrongCode,
        ]);
      }
      expect(await lesson.results()).toEqual(before);
      expect((await send(new Map(tokens).get(allowed)!)).status).toBe(200);
    }
  });

  it('only a lesson’s teacher and pupils can watch it', async () => {
    const server = await start({ database: await empty() });
    const { lesson, tokens } = await peopleAt(server);
    const watcher = watcherOf(server);
    for (const [who, token] of tokens) {
      const expected = ['teacher', 'pupil'].includes(who) ? {} : { refusal: 'no-access' };
      expect([who, await watcher.watch({ code: lesson.code, token })]).toEqual([who, expected]);
    }
    for (const request of [null, { type: 'watch' }, { ...lesson.pass, type: 'close' }]) {
      expect(await watcher.ask(request)).toEqual({ refusal: 'invalid' });
    }
  });
});

it('those are all the routes but three, which show anyone only what is their own', async () => {
  const server = await start();
  const { paths } = (await server.read('/api/v1/openapi.json')) as {
    paths: Record<string, object>;
  };
  const guarded = GUARDED.map(([method, path]) => `${method.toLowerCase()} ${path}`);
  const others = Object.entries(paths)
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method} ${path}`))
    .filter((route) => route.includes('lessons') && !guarded.includes(route));
  expect(others).toEqual([
    'get /api/v1/lessons',
    `post ${LESSON}/pupils`,
    `post ${LESSON}/devices`,
  ]);

  const { lesson, tokens } = await peopleAt(server);
  const [ada] = (await lesson.results()).pupils;
  for (const [index, [who, token]] of tokens.entries()) {
    const post = (path: string, body: object) =>
      fetch(`${server.url}/api/v1/lessons/${lesson.code}/${path}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify(body),
      });
    const joined = await (await post('pupils', { name: `Guest ${index}` })).text();
    expect(joined).toContain(`Guest ${index}`);
    expect(joined).not.toMatch(new RegExp(`"Ada"|${ada!.personalCode!}|friend|until|because`));
    expect((await post('pupils', { name: 'Ada' })).status).toBe(409);
    expect((await post('devices', { personalCode: lesson.code })).status).toBe(404);
    const { mayCreate } = (await callerOf(server)(hostRoute, { token })) as { mayCreate: boolean };
    expect(mayCreate).toBe(who === 'the key’s holder');
  }
});

it('the results hold what their schema names, and no hash or seed', async () => {
  const server = await start();
  const lesson = await lessonAt(server);
  await (await lesson.join('Ada')).answer('frend');
  const authorization = `Bearer ${lesson.pass.token}`;
  const reply = await server.get(`/api/v1/lessons/${lesson.code}`, { authorization });
  expect(await reply.json()).toEqual(await lesson.results());
});

it('a host can choose the key, or let anyone make a lesson', async () => {
  const body = { activity: SPELLINGS };
  const keyed = callerOf(await start({ lessons: { teacherKey: 'staff-room-key-2027' } }));
  expect(await keyed(createRoute, { token: 'staff-room-key-2027', body })).toHaveProperty('secret');
  expect(await keyed(createRoute, { token: 'é\n', body })).toEqual({ refusal: 'needs-key' });
  const open = callerOf(await start({ lessons: { isOpenToAll: true } }));
  expect(await open(createRoute, { body })).toHaveProperty('secret');
});

it('only a caller on the server’s own computer is told its address on the network', async () => {
  const [homeworkUrl, networkUrl] = ['https://example.org/arcade/', 'http://192.0.2.7:4000'];
  const server = await start({
    lessons: { homeworkUrl, networkUrl: () => networkUrl },
    trustedProxies: ['127.0.0.1'],
  });
  const afar = callerOf(server, { 'x-forwarded-for': '192.0.2.1' });
  expect(await callerOf(server)(hostRoute, {})).toMatchObject({ homeworkUrl, networkUrl });
  expect(await afar(hostRoute, {})).toMatchObject({ homeworkUrl, networkUrl: null });
});

it('the log holds no name, attempt, code or token', async () => {
  const lines: string[] = [];
  const server = await start({
    log: { level: 'debug', stream: { write: (line) => lines.push(line) } },
  });
  const lesson = await lessonAt(server);
  const pupil = await lesson.join('Wilhelmina');
  await pupil.answer('frrrend');
  await server.stop();
  expect(lines.join()).toContain('/api/v1/lessons/:code/attempts');
  const secrets = [lesson.code, lesson.pass.token, pupil.pass.token, server.teacherKey];
  expect(lines.join()).not.toMatch(new RegExp(['Wilhelmina', 'frrrend', ...secrets].join('|')));
});
