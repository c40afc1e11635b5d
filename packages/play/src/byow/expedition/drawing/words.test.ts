import {
  CHARMS,
  CREATURES,
  HEROES,
  sceneOf,
  SEEDS,
  viewOf,
} from '@sprout-arcade/byow-core/expedition';
import { LANGUAGES, loadTranslator } from '@sprout-arcade/locales';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { expeditionMessages } from '@sprout-arcade/locales/expedition';
import { expect, it } from 'vitest';
import { openModes, t } from '../../../testing/expedition.js';
import { CHAPTERS } from '../storage/field-guide.js';
import { describeCell, describeCharm, describeLevel, describeSeed } from './descriptions.js';
import { entriesOf } from './field-guide.js';
import { conditionsOf, helpOf } from './hud.js';
import { expeditionLogOf } from './log-lines.js';
import { expeditionPanelOf } from './panels.js';
import { expeditionPromptOf } from './prompts.js';
import { joinWords } from './words.js';

/** A placeholder or value that was not filled in, or a message's key in place of its sentence. */
const UNFILLED = /\{\{|undefined|NaN|\b[a-z]+\.[a-z]\w+/;

const WHOLE_GUIDE = {
  creatures: Object.keys(CREATURES),
  seeds: Object.keys(SEEDS),
  charms: Object.keys(CHARMS),
  level: 1,
};

it.each(LANGUAGES)('has a whole field guide and help in %s', async (language) => {
  const words = joinWords(
    await loadTranslator(expeditionMessages, language),
    await loadTranslator(byowMessages, language),
  );
  const entries = CHAPTERS.flatMap((chapter) => entriesOf(WHOLE_GUIDE, chapter, words));
  expect(entries).toHaveLength(CHAPTERS.flatMap((chapter) => WHOLE_GUIDE[chapter]).length);
  const texts = [...entries.flatMap(({ name, detail }) => [name, detail]), ...helpOf(words)];
  expect(texts.filter((text) => UNFILLED.test(text))).toEqual([]);
});

it('quotes a seed’s damage in the hands of its hero, and both sides of a charm', () => {
  const { traits } = viewOf(openModes('e').run());
  const damage = SEEDS.flame.damage! + HEROES.gardener.traits.seedDamage!;
  expect(describeSeed('flame', t, traits).detail).toContain(`Damage\u00A0${damage}`);
  const { detail, drawback } = describeCharm('barkSkin', t);
  expect(detail).toMatch(/^Armour\s\+\d/);
  expect(drawback).toMatch(/^Price: .*−\d/);
});

it('says what makes a level harder, and nothing of the first', () => {
  expect(describeLevel(1, t)).toBe('');
  expect(describeLevel(5, t).replaceAll('\u00A0', ' ')).toBe(
    'Creature groups per floor +2 · Creatures’ health 125% · Stairs heal 6, not 12',
  );
});

it('says whom a honey flower would lure', () => {
  expect(expeditionPromptOf(openModes('x3w7sxx2').state(), t).text).toMatch(/^Rat.*: Lured/);
});

it('counts a sentence that comes several times running', () => {
  const event = { type: 'noticed', who: 'rat', id: 1, at: { x: 0, y: 0 } } as const;
  const log = [1, 2, 3].map((id) => ({ id, event, isFresh: true }));
  expect(expeditionLogOf({ log }, t).map(({ text }) => text)).toEqual(['Rat notices you. ×3']);
});

it('fills in every sentence of a run that is played to its end', () => {
  const game = openModes('xrw3sv');
  const texts = new Set<string>();
  const keys = 'xxxxe7x1txwdsa2tx3txddwwaass';
  for (let step = 0; step < 600 && !game.run().state.ending; step++) {
    game.keyIn(keys[step % keys.length]!);
    if (game.run().aim && keys[step % keys.length] === 't') game.keyIn('c');
    const [state, view] = [game.state(), viewOf(game.run())];
    const lines = [
      ...expeditionLogOf({ log: state.log.slice(-5) }, t),
      ...conditionsOf(view, t),
      expeditionPromptOf(state, t),
    ];
    for (const { text } of lines) texts.add(text);
  }
  const { traits } = viewOf(game.run());
  const cells = new Map(sceneOf(game.run()).cells.map((cell) => [cell.tile.kind, cell]));
  for (const cell of cells.values())
    texts.add(Object.values(describeCell(cell, traits, t)).join(' '));
  texts.add(JSON.stringify(expeditionPanelOf(game.state(), t)));
  expect(texts.size).toBeGreaterThan(30);
  expect([...texts].filter((text) => UNFILLED.test(text))).toEqual([]);
});

it('teaches on the first floor, starting with how to walk', () => {
  expect(expeditionPromptOf(openModes('e').state(), t).text).toContain('Walk with W, A, S and D');
});
