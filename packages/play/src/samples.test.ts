import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createLooks } from './byow/control/looks.js';
import { countOf, createDobble, deckSources } from './dobble/index.js';
import { openOptions } from './dobble/storage/options.js';
import { createPreferences } from './preferences.js';
import { openHighScores } from './snake/storage/high-scores.js';
import { importInto } from './testing/backup.js';
import { openByow } from './testing/byow.js';
import { createTestHost } from './testing/host.js';
import { openSnake } from './testing/snake.js';
import type { ModeChoice } from './wordle/control/mode.js';
import { statisticsOf } from './wordle/drawing/statistics.js';
import { modeAt } from './wordle/storage/address.js';
import { readChallenge } from './wordle/storage/challenge.js';
import { openResults } from './wordle/storage/results.js';
import { openSavedGames } from './wordle/storage/saved-games.js';
import { createWordleSettings } from './wordle/storage/settings.js';
import { open, timeOn } from './wordle/testing/player.js';

// Releases wrote these samples. Every later one must open them, so they never change.
const sample = (name: string, version = 1) =>
  readFileSync(new URL(`../samples/version-${version}.${name}`, import.meta.url), 'utf8');

/** A host that has imported the sample backup. The test fails if any of it is set aside. */
function restored() {
  const host = createTestHost();
  host.clock.ms = timeOn(72);
  importInto(host, sample('backup.json'));
  onTestFinished(() => expect(host.problems).toEqual([]));
  return host;
}

it('preferences of version 1 still hold', () => {
  expect(createPreferences(restored()).getState()).toMatchObject({
    theme: 'dark',
    sound: false,
    language: 'fr',
  });
});

describe('Sproutle’s data of version 1', () => {
  it.each<[ModeChoice, string[]]>([
    [{ kind: 'daily' }, ['speed GGBBB', 'el']],
    [{ kind: 'daily', day: 71 }, ['speed BYBGB', 'power GGGGG', '']],
    [{ kind: 'double' }, ['crane BGBGG', '']],
    [{ kind: 'quad' }, ['crane BYGBG', '']],
    [{ kind: 'evasive' }, ['crane BBBBB', '']],
    [{ kind: 'challenge', code: '14y1v7eblsq0j' }, ['sprouted GBBBBBYY', '']],
  ])('carries on the game at %j', async (mode, board) => {
    expect((await open('', { host: restored(), mode })).board()).toEqual(board);
  });

  it('keeps a lost game, its hint, and a game on a teacher’s server', async () => {
    const { game, status, host } = await open('', { host: restored() });
    expect([status(), game().answers, game().hinted]).toEqual(['lost', ['blaze'], true]);
    expect(openSavedGames(host).load('class')).toMatchObject({
      guesses: ['speed'],
      draft: ['ç'],
      hosted: { userId: 1, results: [[2, 2, 2, 0, 2]] },
    });
  });

  it('is English, but for a teacher’s words, and stays the usual language under French text', async () => {
    const { game, host, statistics } = await open('', {
      host: restored(),
      mode: { kind: 'daily' },
      interfaceLanguage: () => 'fr',
    });
    expect([game().language, game().guesses, statistics('daily').streak]).toEqual([
      'en',
      ['speed'],
      2,
    ]);
    expect(
      openResults(host)
        .all()
        .map(({ language }) => language),
    ).toEqual(['en', 'en', 'en']);
    expect(openSavedGames(host).load('class')).not.toHaveProperty('language');
  });

  it('keeps the settings', () => {
    expect(createWordleSettings(restored()).getState()).toMatchObject({
      hard: false,
      colourBlind: true,
    });
  });

  it('gives the same statistics from stored results and from an export', () => {
    const host = createTestHost();
    expect(importInto(host, sample('statistics.json'))).toHaveLength(3);
    const imported = openResults(host);
    const results = openResults(restored()).all();
    expect(imported.all()).toEqual(results);
    expect(statisticsOf(results, 'daily', 72)).toMatchObject({ played: 2, streak: 2 });
    expect(statisticsOf(results, 'practice', 72)).toMatchObject({ winPercent: 0, hinted: 1 });
  });

  it('follows links to a challenge, a day and a mode', () => {
    const [challenge, ...others] = sample('links.txt').trim().split('\n').map(modeAt);
    expect(challenge?.kind === 'challenge' && readChallenge(challenge.code)?.word).toBe('seedling');
    expect(others).toEqual([
      { kind: 'daily', day: 72 },
      { kind: 'practice', length: 7 },
      { kind: 'quad' },
    ]);
  });
});

describe('Sproutle’s data of version 2', () => {
  it('carries on in the chosen language, with each language’s results', async () => {
    const [host, other] = [createTestHost(), createTestHost()];
    host.clock.ms = timeOn(0);
    importInto(host, sample('sproutle.json', 2));
    importInto(other, sample('statistics.json', 2));
    expect((await open('', { host, mode: { kind: 'daily' }, words: 'real' })).board()).toEqual([
      'señor BBBYY',
      'pr',
    ]);
    expect(openResults(host).all()).toMatchObject([
      { language: 'en' },
      { language: 'fr', guesses: 2 },
    ]);
    expect(openResults(other).all()).toEqual(openResults(host).all());
  });

  it('follows links in French and Spanish', () => {
    const modes = sample('links.txt', 2).trim().split('\n').map(modeAt);
    expect(
      modes.map((mode) => (mode.kind === 'challenge' ? readChallenge(mode.code) : mode)),
    ).toMatchObject([
      { word: 'eleve', language: 'fr' },
      { word: 'montaña', language: 'es' },
      { kind: 'daily', day: 72, language: 'fr' },
    ]);
  });
});

it('Sprouthon’s settings and high scores of version 1 still hold', () => {
  const { state, host } = openSnake({}, restored());
  expect(state().settings).toMatchObject({ size: '6×6', autopilot: 'shortcut', showCycle: true });
  expect(openHighScores(host).load()).toMatchObject([
    { player: 'person', size: '6×6', edges: 'walls', speed: 5, score: 15, steps: 36 },
  ]);
});

describe('Build Your Own World’s data of version 1', () => {
  it.each([
    ['l', '9223372036854775807', { turn: 76, heroes: [{ x: 38, y: 15 }], party: { coins: 12 } }],
    ['o3', '42', { turn: 2, heroes: [{ x: 29, y: 15, facing: 'east' }] }],
    ['c', '42', { turn: 4, heroes: [{ y: 15 }, { y: 16 }] }],
  ])('opens with the keys %s where it was left', (keys, seed, state) => {
    expect(openByow(keys, restored()).game()).toMatchObject({ seed, state });
  });

  it('keeps the looks', () => {
    const host = restored();
    expect(createLooks(host).getState()).toMatchObject({
      look: 'frost',
      hasMusic: false,
      zoom: 'close',
    });
  });
});

describe('One Match’s data of version 1', () => {
  it('resumes a game, with its claims, its clock and the best time', () => {
    const venue = { decks: deckSources({ classic: 57, starter: 7 }, null), maxPeople: 4 };
    const { phase, game, bestMs } = createDobble(restored(), venue).getState();
    expect([phase, game.ms, bestMs]).toEqual(['paused', 4800, 9000]);
    expect([countOf(game, 'right'), countOf(game, 'wrong')]).toEqual([2, 1]);
  });

  it('keeps the options', () => {
    const host = restored();
    expect(openOptions(host).getState()).toMatchObject({ way: 'compost', deck: 'starter' });
  });
});
