// A class game against the real server, when replies are lost and the teacher starts it again.
import { createTestHost } from '@sprout-arcade/play/testing';
import { open } from '@sprout-arcade/play/wordle/testing';
import { start, STORES } from '@sprout-arcade/server/testing';
import { expect, it } from 'vitest';
import type { Transport } from './api.js';
import { createClassSource } from './source.js';

async function classroom() {
  const database = await STORES[0]!.empty();
  const serve = async (answer: string, where = database) => {
    const ordinary = { answers: ['speed', 'crane'], guesses: [] };
    const words = { ordinary, teacher: { answers: [answer], guesses: [] } };
    return (await start({ database: where, wordle: { words } })).url;
  };
  const network = { url: await serve('those'), dropsReplies: false, waiting: 0 };
  const send: Transport = async (method, path, body) => {
    network.waiting++;
    const reply = await fetch(network.url + path, { method, body: JSON.stringify(body) });
    const text = await reply.text();
    network.waiting--;
    if (network.dropsReplies) throw new Error('no reply');
    return { status: reply.status, text };
  };
  const quiet = () => expect.poll(() => network.waiting, { timeout: 60_000, interval: 5 }).toBe(0);
  const host = createTestHost();
  const classSource = () => createClassSource(host, send);

  /** Opens the page, or loads it again. */
  async function join() {
    const player = await open('', { host, classSource, mode: { kind: 'class' } });
    await quiet();
    return { ...player, type: (keys: string) => player.type(keys).then(quiet) };
  }
  const pupil = await join();
  async function loseReplyTo(keys: string) {
    network.dropsReplies = true;
    await pupil.type(keys);
    network.dropsReplies = false;
    expect(pupil.said()).toContain('No reply');
  }
  return { network, serve, join, pupil, loseReplyTo };
}

it('a retry costs no second guess', async () => {
  const { pupil, loseReplyTo } = await classroom();
  await loseReplyTo('speed⏎');
  await pupil.type('⏎');
  expect(pupil.board()).toEqual(['speed YBYBB', '']);
  expect(pupil.said()).toContain('5 guesses left');
});

it('another word after a lost reply waits, while the row that was missed is shown', async () => {
  const { pupil, loseReplyTo } = await classroom();
  await loseReplyTo('speed⏎');
  await pupil.type('⌫⌫⌫⌫⌫crane⏎');
  expect(pupil.board()).toEqual(['speed YBYBB', 'crane']);
});

it.each(['a retry', 'another word', 'a reload', 'waiting'])(
  'a win whose reply was lost is a win after %s',
  async (next) => {
    const { pupil, join, loseReplyTo } = await classroom();
    await loseReplyTo('those⏎');
    if (next === 'a retry') await pupil.type('⏎');
    if (next === 'another word') await pupil.type('⌫⌫⌫⌫⌫crane⏎');
    if (next === 'waiting') await pupil.wordle.checkServer();
    const { said, statistics } = next === 'a reload' ? await join() : pupil;
    expect(said()).toContain('You found THOSE');
    expect(statistics('class').played).toBe(1);
  },
);

it.each(['a guess', 'a reload', 'waiting'])('new words are noticed after %s', async (next) => {
  const { network, serve, pupil, join } = await classroom();
  await pupil.type('speed⏎');
  network.url = await serve('otter');
  if (next === 'a guess') await pupil.type('crane⏎');
  if (next === 'waiting') await pupil.wordle.checkServer();
  const { said, board, statistics } = next === 'a reload' ? await join() : pupil;
  expect(said()).toContain('Your teacher’s words have changed');
  expect([board()[0], statistics('class').played]).toEqual(['speed YBYBB', 0]);
});

it('a dropped game is noticed with no guess, and is simply replaced if it was not begun', async () => {
  const { network, serve, pupil } = await classroom();
  network.url = await serve('otters', { file: ':memory:' });
  await pupil.wordle.checkServer();
  expect([pupil.status(), pupil.game().length]).toEqual(['playing', 6]);

  await pupil.type('ot');
  network.url = await serve('otters', { file: ':memory:' });
  await pupil.wordle.checkServer();
  expect(pupil.said()).toContain('The server no longer has it');
});
