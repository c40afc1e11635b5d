import { expect, it } from 'vitest';
import { chooseVoice } from './voice.js';

const voice = (name: string, lang: string, more = {}) => ({
  name,
  lang,
  localService: true,
  default: false,
  ...more,
});

const VOICES = [
  voice('Online', 'de-DE', { localService: false, default: true }),
  voice('Bubbles', 'en-US'),
  voice('Fred', 'en-US'),
  voice('Samantha', 'en-US', { default: true }),
  voice('Daniel', 'en_GB'),
  voice('Sinji', 'zh-HK'),
  voice('Thomas', 'fr-FR'),
];

it.each([
  ['en-GB', 'Daniel'],
  ['en-us', 'Samantha'],
  ['en', 'Samantha'],
  ['fr-CA', 'Thomas'],
  ['zh-HK', 'Sinji'],
])('reads %s in the voice %s', (language, name) => {
  expect(chooseVoice(VOICES, language)?.name).toBe(name);
});

it('never takes a voice that is online, of another language, or a joke', () => {
  for (const language of ['de-DE', 'es', 'zh-CN']) expect(chooseVoice(VOICES, language)).toBeNull();
  expect(chooseVoice(VOICES.slice(0, 2), 'en-US')).toBeNull();
});
