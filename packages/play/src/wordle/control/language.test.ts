import { describe, expect, it } from 'vitest';
import { backupOf, importInto } from '../../testing/backup.js';
import { createTestHost } from '../../testing/host.js';
import { boardsOf } from '../drawing/board.js';
import { letterRows } from '../drawing/letters.js';
import { shareText } from '../drawing/share.js';
import { describeMode } from '../drawing/text.js';
import { modeAt, pathOf } from '../storage/address.js';
import { makeChallenge, readChallenge } from '../storage/challenge.js';
import { canContinueWordle } from '../storage/daily-game.js';
import { open, t, timeOn } from '../testing/player.js';
import type { GameLanguage } from './language.js';
import { alphabetOf } from './letters.js';
import { inLanguage } from './mode.js';
import { loadGameWords } from './words.js';

function hostOn(day: number, host = createTestHost()) {
  host.clock.ms = timeOn(day);
  return host;
}

/** Opens an address with the real lists, under an interface in some language. */
const visit = (address: string, typed = '', host = hostOn(100), shown = 'en') =>
  open(typed, { host, mode: modeAt(address), words: 'real', interfaceLanguage: () => shown });

async function challengeOf(word: string, language: GameLanguage) {
  const made = await makeChallenge(word, language, loadGameWords);
  return 'mode' in made ? pathOf(made.mode) : made.fault;
}

describe('the daily word', () => {
  it('has a streak of its own in each language', async () => {
    const host = createTestHost();
    await visit('?lang=fr', 'sorte⏎', hostOn(0, host));
    await visit('?lang=en', 'waltz⏎', host);
    const french = await visit('?lang=fr', 'marin⏎', hostOn(1, host));
    expect(french.statistics('daily')).toMatchObject({ played: 2, streak: 2 });
    expect(shareText(french.game(), false, t)).toMatch(/^Sproutle FR 1 1\/6/);
    expect(describeMode(french.wordle.getState(), t)).toBe('Daily · Jan 2, 2022 · FR');
    expect((await visit('?lang=en', '', host)).statistics('daily').played).toBe(1);
    const spanish = await visit('?lang=es', '', host);
    expect([spanish.game().answers, spanish.statistics('daily').played]).toEqual([['telar'], 0]);
  });

  it('is English at a link to a day that names no language', async () => {
    expect((await visit('?day=72', '', hostOn(100), 'fr')).game().answers).toEqual(['spill']);
  });

  it('keeps one day’s games in two languages apart in an import', async () => {
    const here = await visit('?lang=en', 'waltz⏎', hostOn(0));
    const there = await visit('?lang=fr', 'marin⏎sorte⏎', hostOn(0));
    await visit('?mode=quad&lang=en', 'crane⏎', here.host);
    await visit('?mode=quad&lang=fr', 'marin⏎', there.host);
    expect(importInto(here.host, backupOf(there.host)).sort()).toEqual([
      'added boards',
      'added boards',
      'added results',
    ]);
    expect(importInto(here.host, there.wordle.results.exportText())).toEqual([]);
    expect(here.wordle.results.all()).toMatchObject([
      { language: 'en', guesses: 1 },
      { language: 'fr', guesses: 2 },
    ]);
  });
});

describe('letters', () => {
  it('are scored without accents in French, and shown with them', async () => {
    const { board, game, said } = await visit(await challengeOf('COEUR', 'fr'), 'eleve⏎œuvr⏎');
    expect(board()).toEqual(['élève BBGBB', 'oeuvr']);
    expect(said()).toBe('OEUVR is not in the word list');
    expect(letterRows(alphabetOf(game())).map((row) => row.join(''))).toEqual([
      'azertyuiop',
      'qsdfghjklm',
      'wxcvbn',
    ]);
    const won = await visit(await challengeOf('cœur', 'fr'), 'coeur⏎');
    expect(won.said()).toBe('You found CŒUR with your first guess.');
    expect(boardsOf(won.game())[0]!.rows[0]!.tiles).toHaveLength(5);
  });

  it('keep the accents that were typed, which may make another word', async () => {
    const { game } = await visit('?lang=fr', 'péché⏎peche⏎', hostOn(0));
    expect(game().guesses).toEqual(['péché', 'pêche']);
  });

  it('include Ñ in Spanish, which hard mode holds the player to', async () => {
    const player = await visit(await challengeOf('cañón', 'es'));
    player.wordle.settings.change({ hard: true });
    await player.type('se´nor⏎limon⏎');
    expect(player.board()).toEqual(['señor BBGGB', 'limon']);
    expect(player.said()).toBe('Hard mode: letter 3 must be Ñ');
    expect(letterRows(alphabetOf(player.game()))[1]!.join('')).toBe('asdfghjklñ');
  });

  it('spell newer English words too', async () => {
    expect((await visit('?day=72', 'emoji⏎')).board()).toEqual(['emoji BBBBY', '']);
  });
});

describe('a challenge', () => {
  it.each([
    ['garden', 'fr', 'unknown'],
    ['élève', 'en', 'letters'],
    ['été', 'fr', 'letters'],
    ['r1val', 'es', 'letters'],
  ] as const)('cannot hide %s in %s', async (word, language, fault) => {
    expect(await challengeOf(word, language)).toBe(fault);
  });

  it('carries its language, which no slip of one character changes', async () => {
    const code = (await challengeOf('piano', 'es')).slice(-13);
    expect(readChallenge(code)).toMatchObject({ word: 'piano', language: 'es' });
    const slips = Array.from(code).flatMap((_, at) =>
      Array.from(
        { length: 36 },
        (_, digit) => code.slice(0, at) + digit.toString(36) + code.slice(at + 1),
      ),
    );
    expect(new Set(slips.filter((slip) => readChallenge(slip)))).toEqual(new Set([code]));
  });

  it('leads on to practice in its language', async () => {
    const player = await visit(await challengeOf('soleil', 'fr'), 'soleil⏎');
    player.wordle.proceed();
    await player.loaded();
    expect(player.game()).toMatchObject({ kind: 'practice', length: 6, language: 'fr' });
  });
});

describe('the usual language', () => {
  it.each([
    ['fr', 'fr'],
    ['es', 'es'],
    ['zh-Hans', 'en'],
  ])('of a new player whose interface is in %s is %s', async (shown, language) => {
    expect((await visit('', '', hostOn(0), shown)).game().language).toBe(language);
  });

  it('follows the interface until a game is begun', async () => {
    let shown = 'en';
    const player = await open('', {
      mode: { kind: 'daily' },
      words: 'real',
      interfaceLanguage: () => shown,
    });
    shown = 'es';
    player.wordle.refresh();
    await player.loaded();
    await player.type('ñ');
    shown = 'fr';
    player.wordle.refresh();
    expect(player.game()).toMatchObject({ language: 'es', draft: ['ñ'] });
    expect(canContinueWordle(player.host)).toBe(true);
  });

  it('stays with a streak, until the player chooses another for good', async () => {
    const { host } = await visit('', 'waltz⏎', hostOn(0));
    const player = await visit('', 'cr', hostOn(1, host), 'fr');
    expect(player.game().language).toBe('en');
    player.wordle.chooseLanguage('es');
    await player.loaded();
    expect(player.game().answers).toEqual(['telar']);
    expect(canContinueWordle(host)).toBe(false);
    expect((await visit('?mode=double', '', host, 'fr')).game().language).toBe('es');
    expect((await visit('?lang=en', '', host)).game().draft).toEqual(['c', 'r']);
  });

  it('is left out of addresses that do not need it', () => {
    const paths = (language: GameLanguage) =>
      ['', '?day=3', '?mode=quad', '?mode=class'].map((address) =>
        pathOf(inLanguage(modeAt(address), { language, usualLanguage: 'fr' })).slice(
          '/wordle'.length,
        ),
      );
    expect(paths('fr')).toEqual(['', '?day=3&lang=fr', '?mode=quad', '?mode=class']);
    expect(paths('en')).toEqual(['?lang=en', '?day=3', '?mode=quad&lang=en', '?mode=class']);
  });
});
