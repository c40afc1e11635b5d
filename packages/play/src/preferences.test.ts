import { expect, it } from 'vitest';
import { createPreferences } from './preferences.js';
import { createTestHost } from './testing/host.js';

it('follows the device until a language is chosen, whatever else is saved', () => {
  const host = createTestHost();
  createPreferences(host, ['fr-CA']).change({ theme: 'dark' });
  const preferences = createPreferences(host, ['la', 'es-419', 'fr']);
  expect(preferences.getState()).toMatchObject({ theme: 'dark', language: 'es' });

  preferences.change({ language: 'en' });
  expect(preferences.getState().language).toBe('en');
  expect(createPreferences(host, ['fr']).getState().language).toBe('en');
});
